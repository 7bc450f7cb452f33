#include "proof/vcf.h"

#include <assert.h>

typedef struct {
    ttt_patterns *board;
    int side;
    int steps_left;
    ttt_budget *budget;
    ttt_vcf *found;
    bool second_order; /* the zone also gets the defender's lines that lack three */
} chain_search;

void ttt_add_threes(const ttt_patterns *board, int side, ttt_square_set *zone)
{
    ttt_square_set left = ttt_without(&board->now->free_squares, zone);
    for (int square; (square = ttt_take_first(&left)) != TTT_NO_SQUARE;)
        if (ttt_directions_with(board, square, side, TTT_THREE) > 0)
            ttt_put(zone, square, true);
}

/* Adds the move, and the squares that it threatens. */
static void add_step(ttt_patterns *board, int side, int square, ttt_square_set *zone)
{
    ttt_unite(zone, &board->now->threats[!side].fours);
    ttt_put(zone, square, true);
    ttt_patterns_play(board, square, side);
    ttt_unite(zone, &board->now->threats[side].fives);
    ttt_patterns_take_back(board);
}

static bool end_with_fork(chain_search *s, int square)
{
    *s->found = (ttt_vcf){.plies = 3, .first = square, .fours = {1, {(unsigned char)square}}};
    add_step(s->board, s->side, square, &s->found->zone);
    if (s->second_order)
        ttt_add_threes(s->board, !s->side, &s->found->zone);
    return true;
}

static bool extend(chain_search *s, const ttt_square_set *within);

static bool try_four(chain_search *s, int square)
{
    ttt_patterns *board = s->board;
    ttt_budget_spend(s->budget, ttt_move_cost(board));
    s->steps_left--;
    ttt_patterns_play(board, square, s->side);
    int answer = ttt_first_of(&board->now->threats[s->side].fives);
    assert(!ttt_any(&board->now->threats[!s->side].fives));
    /* An answer that forks leaves the attacker two squares to block. */
    bool wins = !ttt_has(&board->now->threats[!s->side].forks, answer);
    if (wins) {
        ttt_patterns_play(board, answer, !s->side);
        wins = extend(s, &board->in_line[square]);
        ttt_patterns_take_back(board);
    }
    ttt_patterns_take_back(board);
    if (wins) {
        s->found->plies += 2;
        s->found->first = square;
        ttt_squares_add(&s->found->fours, square);
        ttt_unite(&s->found->zone, &board->now->threats[!s->side].fours);
        ttt_put(&s->found->zone, square, true);
        ttt_put(&s->found->zone, answer, true);
        if (s->second_order)
            ttt_add_threes(board, !s->side, &s->found->zone);
    }
    return wins;
}

/* `within` is NULL for the first move. */
static bool extend(chain_search *s, const ttt_square_set *within)
{
    const ttt_patterns *board = s->board;
    const ttt_threats *own = &board->now->threats[s->side];
    const ttt_square_set *must_block = &board->now->threats[!s->side].fives;
    if (ttt_any(must_block)) {
        int square = ttt_first_of(must_block);
        if (ttt_has_several(*must_block) || !ttt_has(&own->fours, square))
            return false;
        return ttt_has(&own->forks, square) ? end_with_fork(s, square) : try_four(s, square);
    }
    if (ttt_any(&own->forks))
        return end_with_fork(s, ttt_first_of(&own->forks));

    ttt_square_set left = own->fours;
    if (within)
        ttt_intersect(&left, within);
    /* A four with an open three nearly always wins, so those go first. */
    ttt_squares later;
    later.count = 0;
    for (int square; (square = ttt_take_first(&left)) != TTT_NO_SQUARE;) {
        if (ttt_directions_with(board, square, s->side, TTT_OPEN_THREE) > 1) {
            if (s->steps_left > 0 && try_four(s, square))
                return true;
        } else if (ttt_directions_with(board, square, s->side, TTT_THREE) > 1) {
            ttt_squares_add(&later, square);
        }
    }
    for (int i = 0; i < later.count && s->steps_left > 0; i++)
        if (try_four(s, later.at[i]))
            return true;
    return false;
}

bool ttt_find_vcf(ttt_patterns *board, int side, int steps, ttt_budget *budget, ttt_vcf *found)
{
    assert(!ttt_any(&board->now->threats[side].fives));
    found->plies = 0;
    return extend(&(chain_search){board, side, steps, budget, found, false}, NULL);
}

/* A move must stop every fork there is, so their zones are intersected. */
bool ttt_keep_defences(ttt_patterns *board, int side, int steps, ttt_budget *budget,
                       ttt_square_set *moves)
{
    ttt_square_set forks = board->now->threats[!side].forks;
    if (!ttt_any(&forks)) {
        ttt_vcf danger;
        if (!ttt_find_vcf(board, !side, steps, budget, &danger))
            return false;
        ttt_intersect(moves, &danger.zone);
        return true;
    }
    for (int square; (square = ttt_take_first(&forks)) != TTT_NO_SQUARE;) {
        ttt_square_set zone = {{0}};
        add_step(board, !side, square, &zone);
        ttt_intersect(moves, &zone);
    }
    return true;
}

void ttt_add_second_order_zone(ttt_patterns *board, int side, int steps, ttt_budget *budget,
                               ttt_square_set *zone)
{
    ttt_square_set forks = board->now->threats[!side].forks;
    if (ttt_any(&forks)) {
        ttt_add_threes(board, side, zone);
        for (int square; (square = ttt_take_first(&forks)) != TTT_NO_SQUARE;)
            add_step(board, !side, square, zone);
        return;
    }
    ttt_vcf chain = {0};
    bool found = extend(&(chain_search){board, !side, steps, budget, &chain, true}, NULL);
    assert(found);
    ttt_unite(zone, found ? &chain.zone : &board->now->free_squares);
}
