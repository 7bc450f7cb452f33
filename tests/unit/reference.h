/* Second opinions: the rules and plain minimax, written without any of the library's code. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include <tictactoe/engine.h>

bool reference_has_line(const ttt_rules *rules, const unsigned char *marks, ttt_mark mark);

/* The status of a filling of up to 12 squares that play reaches, else -1. */
int reference_status(const ttt_rules *rules, const unsigned char *marks);

/* Minimax over the whole tree, for open positions of up to 12 squares. */
ttt_outcome reference_move(const ttt_board *board, int square);
ttt_outcome reference_best(const ttt_board *board);

#endif
