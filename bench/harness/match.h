/* Matches on 15x15, in pairs of games: each opening is played from both seats. */
#ifndef BENCH_MATCH_H
#define BENCH_MATCH_H

#include <tictactoe/engine.h>

#include "rules/board.h"

enum { MATCH_SIDE = 15 };

/* A few random marks that a short search finds about level. Each number gives another. */
ttt_squares even_opening(ttt_engine *engine, int number);

/* All for the first player. */
typedef struct {
    int won, drawn, lost;
    int pairs;
    double squares; /* of each pair's share of the points, summed */
} match_score;

/* Each is 1, 0.5 or 0. */
void add_pair(match_score *score, double first, double second);

double share_of_points(const match_score *score);

/* The difference in rating that the share stands for. All the points, or none, would make it
 * infinite, so such a match counts as if one game were drawn. */
double elo_of(const match_score *score);

/* Won-drawn-lost, and the share with its 95% error. */
void print_score(const match_score *score);

#endif
