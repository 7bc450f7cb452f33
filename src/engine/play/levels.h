/* The three levels below the expert. All need a game that is not over. */
#ifndef TTT_ENGINE_PLAY_LEVELS_H
#define TTT_ENGINE_PLAY_LEVELS_H

#include "engine/engine.h"
#include "engine/random.h"

int ttt_easy_move(const ttt_board *board, ttt_random *random);
int ttt_medium_move(ttt_engine *engine, const ttt_board *board, ttt_random *random);
int ttt_hard_move(ttt_engine *engine, const ttt_board *board, ttt_random *random);

#endif
