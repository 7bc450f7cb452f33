/* Solving one position on several threads. */
#ifndef HOST_TEAM_H
#define HOST_TEAM_H

#include <tictactoe/engine.h>

enum { MOST_THREADS = 64 };

/* As ttt_engine_solve with no limit, which is all it is with one thread. Afterwards the engine has
 * the team's table and count of nodes. Its interrupt is called on this thread alone. Threads that
 * cannot be had are done without. */
ttt_value solve_in_team(ttt_engine *engine, const ttt_board *board, int threads, int *best);

#endif
