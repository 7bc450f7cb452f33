/* A second opinion: textbook alpha-beta with a table, written without any of the library's code.
 * A board may be of any size, with at most 64 free squares on live lines (in misère, 64 in all).
 * The turn is read from `filled` alone, so a test may give a side an extra mark, or a pass. */
#ifndef UNIT_ALPHA_BETA_H
#define UNIT_ALPHA_BETA_H

#include <tictactoe/engine.h>

/* Both need a game that is not over, and are for the side to move. */
ttt_value alpha_beta_value(const ttt_board *board);
ttt_value alpha_beta_move(const ttt_board *board, int square);

/* Whether the side to move would win if only its own lines counted. */
bool alpha_beta_maker_wins(const ttt_board *board);

/* How many free squares lie on a live line of either side. */
int alpha_beta_live_squares(const ttt_board *board);

#endif
