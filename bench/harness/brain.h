/* Another program that plays by the Gomocup protocol, seen from the manager's side. */
#ifndef BENCH_BRAIN_H
#define BENCH_BRAIN_H

#include <sys/types.h>

#include "rules/game.h"

typedef struct {
    char *command[4]; /* the program's full path, and its arguments */
    double seconds;   /* for a move, unless `nodes` is above 0 */
    double nodes;
    pid_t process; /* 0 while it is not running */
    int to, from;
    double cpu; /* seconds, of the runs that have been stopped */
    int moves;
} brain;

/* Starts the program if need be, and a game on a square board. */
bool brain_start_game(brain *player, int side);

/* Its move after `moves`, which may be illegal, or TTT_NO_SQUARE if it gives none. */
int brain_move(brain *player, int side, const ttt_squares *moves);

void brain_stop(brain *player);

#endif
