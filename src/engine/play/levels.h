/* The three levels that play by habit, without a search. All need a game that is not over. */
#ifndef TTT_ENGINE_PLAY_LEVELS_H
#define TTT_ENGINE_PLAY_LEVELS_H

#include "engine/line_counts.h"
#include "engine/random.h"

int ttt_easy_move(const ttt_board *board, ttt_random *random);
int ttt_medium_move(const ttt_board *board, ttt_random *random);

/* `counts` is scratch space. */
int ttt_hard_move(const ttt_board *board, ttt_line_counts *counts, ttt_random *random);

#endif
