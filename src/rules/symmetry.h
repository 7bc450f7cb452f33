/* The eight ways to turn and flip a board, of which a board that is not square has four. */
#ifndef TTT_RULES_SYMMETRY_H
#define TTT_RULES_SYMMETRY_H

#include "rules/board.h"

/* A way is any of these together; 0 changes nothing. */
enum { TTT_FLIP_ACROSS = 1, TTT_FLIP_DOWN = 2, TTT_TRANSPOSE = 4, TTT_MAX_SYMMETRIES = 8 };

int ttt_turned(const ttt_rules *rules, int how, int square);

/* The way that, followed by `then`, does what `whole` does. */
int ttt_way_before(const ttt_rules *rules, int then, int whole);

/* Whether it leaves the position as it is. */
bool ttt_is_symmetry(const ttt_board *board, int how);

#endif
