#include "engine/proof/threat_space.h"

#include <assert.h>
#include <string.h>

#include "engine/random.h"

/* Untuned choices. They limit the attacker alone, so they can hide a win but never make one up. */
enum {
    MOST_THREATS = 7, /* in a win, not counting those of its last chain */
    MOST_AFTER_QUIET = 4,
    WIDTH = 12,
    QUIET_WIDTH = 3,
    MOST_CHAIN_STEPS = 200,
    NODE_COST = 2,
};

typedef struct {
    ttt_line_counts *counts;
    ttt_dead_ends *dead_ends;
    ttt_budget *budget;
    ttt_mark attacker, defender;
    int chain_steps;
    bool cut_short; /* for want of depth, so a deeper search could find more */
    int first;      /* the attacker's move in the win that was found last */
} search;

/* The moves that the attacker may still make. After a quiet one, every defence must be tried. */
typedef struct {
    int threats, quiet;
} allowance;

static bool is_free_and_short(const search *s, ttt_mark mark, int lacking, int lines, int square)
{
    return ttt_side(s->counts, mark)->short_by[lacking][square] >= lines &&
           s->counts->marks[square] == TTT_NOBODY;
}

static bool find_chain(search *s, int last, bool *zone);

static bool chain_starts_at(search *s, int square, bool *zone)
{
    ttt_line_counts *counts = s->counts;
    int threats[3];
    int count = ttt_line_counts_threats(counts, s->attacker, square, threats);
    bool found = count > 1;
    if (count == 1 && s->chain_steps-- > 0 && ttt_budget_spend(s->budget, 2 * NODE_COST)) {
        ttt_line_counts_put(counts, square, s->attacker);
        ttt_line_counts_put(counts, threats[0], s->defender);
        found = find_chain(s, square, zone);
        ttt_line_counts_take_back(counts, threats[0]);
        ttt_line_counts_take_back(counts, square);
    }
    if (found && zone) {
        zone[square] = zone[threats[0]] = zone[threats[count > 1]] = true;
        for (int other = 0; other < counts->area; other++)
            zone[other] |= is_free_and_short(s, s->defender, 2, 1, other);
    }
    s->first = found ? square : s->first;
    return found;
}

static bool are_in_line(const ttt_line_counts *counts, int a, int b)
{
    int across = a % counts->rules.cols - b % counts->rules.cols;
    int down = a / counts->rules.cols - b / counts->rules.cols;
    return across == 0 || down == 0 || across == down || across == -down;
}

/* Goes on from the threat at `last`, if any. Marks the squares that could stop it in `zone`. */
static bool find_chain(search *s, int last, bool *zone)
{
    const ttt_line_counts *counts = s->counts;
    if (ttt_side(counts, s->attacker)->lines_short_by[2] == 0)
        return false;
    int square = TTT_NO_SQUARE;
    int counter_threats = ttt_line_counts_wins(counts, s->defender, &square);
    if (counter_threats == 0)
        square = ttt_line_counts_find_fork(counts, s->attacker, 0);
    if (square != TTT_NO_SQUARE)
        return counter_threats < 2 && chain_starts_at(s, square, zone);
    for (square = 0; square < counts->area; square++)
        if (is_free_and_short(s, s->attacker, 2, 1, square) &&
            (last == TTT_NO_SQUARE || are_in_line(counts, square, last)) &&
            chain_starts_at(s, square, zone))
            return true;
    return false;
}

static bool has_chain(search *s, bool *zone)
{
    s->chain_steps = MOST_CHAIN_STEPS;
    return find_chain(s, TTT_NO_SQUARE, zone);
}

static bool attack(search *s, allowance left);
static bool defend(search *s, allowance left);

static bool wins_after(search *s, int square, allowance left)
{
    if (!ttt_budget_spend(s->budget, NODE_COST))
        return false;
    bool attacking = ttt_line_counts_turn(s->counts) == s->attacker;
    ttt_line_counts_play(s->counts, square);
    bool wins = attacking ? defend(s, left) : attack(s, left);
    ttt_line_counts_take_back(s->counts, square);
    s->first = attacking && wins ? square : s->first;
    return wins;
}

static bool defend(search *s, allowance left)
{
    const ttt_line_counts *counts = s->counts;
    int square = TTT_NO_SQUARE;
    if (counts->filled == counts->area || ttt_line_counts_wins(counts, s->defender, &square))
        return false;
    int threats = ttt_line_counts_wins(counts, s->attacker, &square);
    if (threats)
        return threats > 1 || wins_after(s, square, left);

    bool zone[TTT_MAX_SQUARES] = {false};
    bool quiet = !has_chain(s, zone);
    if (quiet && left.quiet-- == 0)
        return false;
    ttt_squares answers;
    answers.count = 0;
    for (square = 0; square < counts->area; square++)
        if (quiet ? counts->marks[square] == TTT_NOBODY : zone[square])
            ttt_squares_add(&answers, square);
    ttt_line_counts_rank(counts, &answers, answers.count);
    for (int i = 0; i < answers.count; i++)
        if (!wins_after(s, answers.at[i], left))
            return false;
    return true;
}

static bool try_threats(search *s, allowance left)
{
    ttt_squares moves;
    moves.count = 0;
    for (int square = 0; square < s->counts->area; square++)
        if (left.quiet ? s->counts->marks[square] == TTT_NOBODY
                       : is_free_and_short(s, s->attacker, 2, 1, square) ||
                             is_free_and_short(s, s->attacker, 3, 2, square))
            ttt_squares_add(&moves, square);
    if (left.threats-- == 0) {
        s->cut_short |= moves.count > 0;
        return false;
    }
    ttt_line_counts_rank(s->counts, &moves, left.quiet ? QUIET_WIDTH : WIDTH);
    for (int i = 0; i < moves.count; i++)
        if (wins_after(s, moves.at[i], left))
            return true;
    return false;
}

static bool attack(search *s, allowance left)
{
    const ttt_line_counts *counts = s->counts;
    int square = TTT_NO_SQUARE;
    if (ttt_line_counts_wins(counts, s->attacker, &s->first))
        return true;
    int threats = ttt_line_counts_wins(counts, s->defender, &square);
    if (threats)
        return threats == 1 && wins_after(s, square, left);

    uint64_t hash =
        ttt_scramble(counts->key + (uint64_t)(8 * left.threats + 4 * left.quiet) + s->attacker);
    uint32_t *dead_end = &s->dead_ends->at[hash % TTT_DEAD_ENDS];
    if (*dead_end == hash >> 32) {
        s->cut_short = true;
        return false;
    }
    if (has_chain(s, NULL) || try_threats(s, left))
        return true;
    if (!ttt_budget_spent(s->budget))
        *dead_end = (uint32_t)(hash >> 32);
    return false;
}

static bool deepen(search *s, int quiet, int most_threats)
{
    s->cut_short = true;
    for (int threats = 0; threats <= most_threats && s->cut_short; threats++) {
        s->cut_short = false;
        allowance left = {threats, quiet};
        if (ttt_line_counts_turn(s->counts) == s->attacker ? attack(s, left) : defend(s, left))
            return true;
    }
    return false;
}

ttt_win_result ttt_threat_space_win(ttt_line_counts *counts, ttt_dead_ends *dead_ends,
                                    ttt_budget *budget, ttt_win_query query)
{
    assert(ttt_extra_mark_never_hurts(&counts->rules));
    ttt_mark attacker = ttt_mover(&counts->rules, counts->filled + query.side);
    search s = {counts, dead_ends, budget, attacker, ttt_other(attacker), .first = TTT_NO_SQUARE};
    if (query.after != TTT_NO_SQUARE)
        ttt_line_counts_play(counts, query.after);
    bool wins = deepen(&s, 0, MOST_THREATS) || deepen(&s, 1, MOST_AFTER_QUIET);
    if (query.after != TTT_NO_SQUARE)
        ttt_line_counts_take_back(counts, query.after);
    if (wins)
        return (ttt_win_result){TTT_CAN_WIN, s.first};
    return (ttt_win_result){ttt_budget_spent(budget) ? TTT_UNDECIDED : TTT_OUT_OF_REACH,
                            TTT_NO_SQUARE};
}
