#include "match.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "play/opinion.h"
#include "rules/game.h"
#include "rules/lines.h"

/* Three to five marks in a 5x5 patch that lies anywhere on the board. */
static ttt_squares scatter(ttt_random *random)
{
    enum { PATCH = 5 };
    int left = ttt_random_below(random, MATCH_SIDE - PATCH + 1);
    int top = ttt_random_below(random, MATCH_SIDE - PATCH + 1);
    ttt_squares moves = {0};
    for (int count = 3 + ttt_random_below(random, 3); moves.count < count;) {
        int place = ttt_random_below(random, PATCH * PATCH);
        int square = (top + place / PATCH) * MATCH_SIDE + left + place % PATCH;
        if (!ttt_squares_hold(&moves, square))
            ttt_squares_add(&moves, square);
    }
    return moves;
}

static bool looks_level(ttt_engine *engine, const ttt_board *board, uint64_t nodes)
{
    ttt_squares moves = ttt_free_squares(board);
    ttt_budget_start(&engine->budget, nodes);
    return abs(ttt_form_opinion(engine, board, nodes, &moves)) < TTT_ODDS_UNIT / 2;
}

ttt_squares even_opening(ttt_engine *engine, int number)
{
    const ttt_rules rules = ttt_default_rules(MATCH_SIDE, MATCH_SIDE);
    for (ttt_random random = {ttt_scramble((uint64_t)number)};;) {
        ttt_squares moves = scatter(&random);
        ttt_board board = ttt_replay(&rules, &moves, moves.count);
        /* The glance saves most of the longer looks. */
        if (looks_level(engine, &board, 500) && looks_level(engine, &board, 20000))
            return moves;
    }
}

static void add_game(match_score *score, double points)
{
    score->won += points == 1;
    score->drawn += points == 0.5;
    score->lost += points == 0;
}

void add_pair(match_score *score, double first, double second)
{
    add_game(score, first);
    add_game(score, second);
    score->pairs++;
    score->squares += (first + second) * (first + second) / 4;
}

double share_of_points(const match_score *score)
{
    return (score->won + score->drawn / 2.0) / (2 * score->pairs);
}

double elo_of(const match_score *score)
{
    double half_a_point = 0.25 / score->pairs;
    double share = fmin(fmax(share_of_points(score), half_a_point), 1 - half_a_point);
    return 400 * log10(share / (1 - share));
}

/* The two games of an opening are not independent, so the error is taken over pairs. */
void print_score(const match_score *score)
{
    double share = share_of_points(score);
    double variance = fmax(score->squares / score->pairs - share * share, 0);
    printf("won-drawn-lost %d-%d-%d, %.1f%% of the points, give or take %.1f", score->won,
           score->drawn, score->lost, 100 * share, 196 * sqrt(variance / score->pairs));
}
