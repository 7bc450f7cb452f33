/* A second opinion on boards of up to 64 squares: textbook alpha-beta with a table, written
 * without any of the library's code. */
#ifndef UNIT_ALPHA_BETA_H
#define UNIT_ALPHA_BETA_H

#include <tictactoe/engine.h>

/* Both need a game that is not over, and are for the side to move. */
ttt_value alpha_beta_value(const ttt_board *board);
ttt_value alpha_beta_move(const ttt_board *board, int square);

/* Whether the side to move would win if only its own lines counted. */
bool alpha_beta_maker_wins(const ttt_board *board);

#endif
