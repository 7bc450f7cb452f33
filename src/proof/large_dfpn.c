#include "proof/large_dfpn.h"

#include <assert.h>

#include "proof/vcf.h"
#include "rules/symmetry.h"

enum { PROOF, DISPROOF, INFINITE = 1 << 30 };
enum { PASS_FIRST, QUIET, THREATENED };

/* They bear on speed, never on an answer. Those down to OVERSHOOT were set by counting the nodes
 * for 60 wins from the engine's games against itself; the rest are untuned. */
enum {
    LEAF = 16,                /* a position's number where the network is sure */
    SCORE_PER_DOUBLING = 260, /* of that number, as the network's score turns against a side */
    PRIOR_PER_DOUBLING = 190, /* of a move's number, as its prior falls short of the best */
    DOUBT = 1300,             /* the score at which a side's number is twice LEAF */
    QUIET_FACTOR = 60,        /* the defences after a quiet move, in passes */
    OVERSHOOT = 12,           /* eighths of the runner-up */
    NEAR_A_PAIRING = 9,       /* squares short, below which pairings are looked for */
    PAIRING_COST = 40,        /* in nodes */
    MOST_MARKS_FOR_SYMMETRY = 4,
};

typedef struct {
    ttt_large_prover *large;
    ttt_patterns *board;
    ttt_budget *budget;
    ttt_table *table;
    int attacker;
    bool drawish; /* a pairing is near */
    ttt_square_set marks[2];
} search;

typedef struct {
    uint32_t of[2];
} bounds;

static uint32_t at_most(uint64_t value, uint32_t most)
{
    return value < most ? (uint32_t)value : most;
}

/* `value` times two to the power of `amount` / `per_doubling`, roughly. */
static uint32_t doubled(uint32_t value, int amount, int per_doubling)
{
    int eighths = amount * 8 / per_doubling + 8 * 8;
    eighths = eighths < 0 ? 0 : eighths < 20 * 8 ? eighths : 20 * 8;
    return at_most((uint64_t)value * (uint64_t)(8 + eighths % 8) << eighths / 8 >> 11,
                   INFINITE / 256);
}

static int goal_of(const search *s, int side)
{
    return side == s->attacker ? PROOF : DISPROOF;
}

static ttt_large_node won_by(const search *s, int side, int square)
{
    ttt_large_node node = {{INFINITE, INFINITE}, .best = (unsigned char)square};
    node.numbers[goal_of(s, side)] = 0;
    return node;
}

static bool reaches(const ttt_large_node *node, bounds threshold)
{
    return node->numbers[0] >= threshold.of[0] || node->numbers[1] >= threshold.of[1];
}

static void add_to_zone(const search *s, ttt_square_set *zone, int square)
{
    ttt_unite(zone, &s->board->now->threats[!s->attacker].fours);
    if (square != TTT_PASS)
        ttt_put(zone, square, true);
}

/* Of the position after `side` has played `square`. */
static ttt_large_key key_after(const search *s, int side, int square)
{
    ttt_large_key key = {{s->marks[0], s->marks[1]},
                         .kind = (uint32_t)(1 + !side + 2 * s->attacker)};
    uint64_t hash = s->board->now->key;
    if (square != TTT_PASS) {
        ttt_put(&key.marks[side], square, true);
        hash ^= s->board->keys[side][square];
    }
    key.hash = (uint32_t)(hash >> 32) + key.kind * 0x9E3779B9U;
    return key;
}

static void play(search *s, int side, int square)
{
    ttt_patterns_play(s->board, square, side);
    ttt_put(&s->marks[side], square, true);
    ptrdiff_t ply = s->board->now - s->board->plies;
    ttt_update_sums(s->large->network, s->board, &s->large->sums[ply - 1], &s->large->sums[ply]);
}

static ttt_large_node search_node(search *s, int side, bounds threshold);

static ttt_large_node try_move(search *s, int side, int square, bounds threshold)
{
    if (square == TTT_PASS)
        return search_node(s, !side, threshold);
    play(s, side, square);
    ttt_large_node node = search_node(s, !side, threshold);
    ttt_put(&s->marks[side], square, false);
    ttt_patterns_take_back(s->board);
    return node;
}

/* ---- A position's first visit ---- */

static void drop_images(const search *s, ttt_square_set *moves)
{
    ttt_board position = s->large->start;
    for (const ttt_ply *ply = s->board->plies + 1; ply <= s->board->now; ply++)
        position.marks[ply->square] = (unsigned char)(ply->side ? TTT_O : TTT_X);
    const ttt_square_set given = *moves;
    for (int how = 1; how < TTT_MAX_SYMMETRIES; how++) {
        ttt_square_set left = given;
        bool is_symmetry = ttt_is_symmetry(&position, how);
        for (int square; is_symmetry && (square = ttt_take_first(&left)) != TTT_NO_SQUARE;) {
            int image = ttt_turned(&position.rules, how, square);
            if (image < square && ttt_has(&given, image))
                ttt_put(moves, square, false);
        }
    }
}

static bool is_paired_off(const search *s)
{
    ttt_budget_spend(s->budget, PAIRING_COST);
    return ttt_large_pair_off(&s->large->lines[s->attacker], &s->marks[!s->attacker],
                              &s->board->now->free_squares, 1, NULL) == 0;
}

/* Needs a position in which neither side has a winning square. */
static ttt_large_node first_look(search *s, int side)
{
    const ttt_prover *prover = s->large->prover;
    ttt_vcf chain;
    if (ttt_uses(prover, TTT_CHAINS) &&
        ttt_find_vcf(s->board, side, TTT_SOLVER_VCF_STEPS, s->budget, &chain)) {
        ttt_large_node node = won_by(s, side, chain.first);
        node.squares = chain.zone;
        return node;
    }
    ttt_large_node node = {{1, 1}, s->board->now->free_squares, .stage = QUIET};
    /* A pairing holds whoever moves, since any move of the defender's can only help it. */
    if (s->drawish && is_paired_off(s))
        return won_by(s, !s->attacker, ttt_first_of(&node.squares));
    if (ttt_uses(prover, TTT_CHAINS) &&
        ttt_keep_defences(s->board, side, TTT_SOLVER_VCF_STEPS, s->budget, &node.squares))
        node.stage = THREATENED;
    else if (side != s->attacker && !s->drawish && ttt_uses(prover, TTT_ZONES))
        node.stage = PASS_FIRST;
    int marks = s->large->start.filled + (int)(s->board->now - s->board->plies);
    if (node.stage != THREATENED && marks <= MOST_MARKS_FOR_SYMMETRY &&
        ttt_uses(prover, TTT_SYMMETRY))
        drop_images(s, &node.squares);
    return node;
}

/* ---- Searching a position's moves ---- */

static void try_passing(search *s, int side, ttt_large_node *node, bounds threshold)
{
    /* No unsettled number reaches INFINITE, so stopping at a share of it would stop for good. */
    bounds share = threshold;
    if (share.of[PROOF] < INFINITE)
        share.of[PROOF] = share.of[PROOF] / QUIET_FACTOR + 1;
    ttt_large_node after = try_move(s, side, TTT_PASS, share);
    if (after.numbers[DISPROOF] == 0) {
        *node = won_by(s, side, ttt_first_of(&node->squares));
    } else if (after.numbers[PROOF] == 0) {
        ttt_intersect(&node->squares, &after.squares);
        node->stage = QUIET;
    } else {
        node->numbers[PROOF] = at_most((uint64_t)after.numbers[PROOF] * QUIET_FACTOR, INFINITE - 1);
        node->numbers[DISPROOF] = after.numbers[DISPROOF];
    }
}

/* The moves of one visit. Their numbers live here and not only in the table, so a small table
 * cannot make the search loop. The first `opened` are in the order of their priors. */
typedef struct {
    int side, count, opened;
    int best_prior;
    uint32_t leaf[2];
    ttt_square_set zone;
    uint64_t most_work;
    int32_t ratings[TTT_MAX_SQUARES];
    bounds numbers[TTT_MAX_SQUARES];
} expansion;

static void rate_moves(const search *s, const ttt_square_set *squares, expansion *e)
{
    ttt_estimate estimate;
    ttt_squares moves;
    ttt_list_set(squares, &moves);
    ttt_evaluate(s->large->network, &s->large->sums[s->board->now - s->board->plies], e->side,
                 &estimate);
    ttt_rate_moves(s->large->network, s->board, &estimate, e->side, &moves, TTT_GLANCE, e->ratings);
    int score = s->drawish ? 0 : e->side == s->attacker ? estimate.score : -estimate.score;
    e->count = moves.count;
    e->leaf[PROOF] = LEAF + doubled(LEAF, DOUBT - score, SCORE_PER_DOUBLING);
    e->leaf[DISPROOF] = LEAF + doubled(LEAF, score, SCORE_PER_DOUBLING);
    ttt_budget_spend(s->budget, (unsigned)moves.count / 64);
}

/* Takes in what a move's position is worth. */
static void note(const search *s, ttt_large_node *node, expansion *e, int index,
                 const ttt_large_node *after, uint64_t work)
{
    e->numbers[index] = (bounds){{after->numbers[0], after->numbers[1]}};
    if (after->numbers[PROOF] != 0)
        return;
    int square = ttt_rated_square(e->ratings[index]);
    ttt_unite(&e->zone, &after->squares);
    add_to_zone(s, &e->zone, square);
    if (work >= e->most_work) {
        e->most_work = work;
        node->best = (unsigned char)square;
    }
    if (e->side == s->attacker || node->stage != QUIET)
        return;
    ttt_put(&node->squares, square, false);
    if (ttt_uses(s->large->prover, TTT_ZONES))
        ttt_intersect(&node->squares, &after->squares);
}

static void open_next(const search *s, ttt_large_node *node, expansion *e)
{
    int index = e->opened++;
    int next = index;
    for (int i = index + 1; i < e->count; i++)
        next = e->ratings[i] > e->ratings[next] ? i : next;
    int32_t rating = e->ratings[next];
    e->ratings[next] = e->ratings[index];
    e->ratings[index] = rating;
    e->best_prior = index == 0 ? ttt_rated_prior(rating) : e->best_prior;

    int own = goal_of(s, e->side);
    int shortfall = e->best_prior - ttt_rated_prior(rating);
    e->numbers[index].of[own] = doubled(e->leaf[own], shortfall, PRIOR_PER_DOUBLING);
    e->numbers[index].of[!own] = 1 + doubled(e->leaf[!own], -shortfall, PRIOR_PER_DOUBLING);
    ttt_large_key key = key_after(s, e->side, ttt_rated_square(rating));
    const ttt_large_entry *known = index <= node->opened ? ttt_large_find(s->table, &key) : NULL;
    if (known)
        note(s, node, e, index, &known->node, known->work);
}

typedef struct {
    int best;
    uint32_t least, second; /* of the mover's numbers */
    uint64_t all;           /* the opponent's, summed */
} tally;

/* The mover needs one move to work, and its opponent needs all to fail. */
static tally add_up(const search *s, const ttt_large_node *node, const expansion *e)
{
    int own = goal_of(s, e->side);
    tally t = {e->opened - 1, INFINITE, INFINITE,
               (uint64_t)(e->count - e->opened) * (own == PROOF ? 1 : LEAF / 2)};
    for (int i = 0; i < e->opened; i++) {
        if (!ttt_has(&node->squares, ttt_rated_square(e->ratings[i])))
            continue;
        uint32_t number = e->numbers[i].of[own];
        t.all += e->numbers[i].of[!own];
        t.second = at_most(number < t.least ? t.least : number, t.second);
        t.best = number < t.least ? i : t.best;
        t.least = at_most(number, t.least);
    }
    return t;
}

/* Needs a node whose every defence has failed. */
static ttt_square_set zone_of_defences(search *s, const ttt_large_node *node, const expansion *e)
{
    ttt_square_set zone = e->zone;
    if (node->stage == THREATENED)
        ttt_add_second_order_zone(s->board, e->side, TTT_SOLVER_VCF_STEPS, s->budget, &zone);
    else
        zone = s->board->now->free_squares;
    return zone;
}

static void expand(search *s, int side, ttt_large_node *node, bounds threshold)
{
    const int own = goal_of(s, side);
    expansion e;
    e.side = side;
    e.opened = 0;
    e.zone = (ttt_square_set){{0}};
    e.most_work = 0;
    rate_moves(s, &node->squares, &e);
    while (e.opened < e.count && e.opened < node->opened + 2)
        open_next(s, node, &e);
    for (;;) {
        tally t = add_up(s, node, &e);
        if (t.least == 0) {
            *node = won_by(s, side, ttt_rated_square(e.ratings[t.best]));
            node->squares = e.zone;
            return;
        }
        if (t.all == 0) {
            ttt_large_node lost = won_by(s, !side, node->best);
            if (own == DISPROOF)
                lost.squares = zone_of_defences(s, node, &e);
            *node = lost;
            return;
        }
        /* The last one opened is the runner-up at worst, and stands for those behind it. */
        if (e.opened < e.count && (t.best == e.opened - 1 || t.second == INFINITE)) {
            open_next(s, node, &e);
            continue;
        }
        node->numbers[own] = t.least;
        node->numbers[!own] = at_most(t.all, INFINITE - 1);
        if (reaches(node, threshold) || ttt_budget_spent(s->budget))
            return;

        bounds share;
        share.of[own] = at_most((uint64_t)t.second * OVERSHOOT / 8 + 1, threshold.of[own]);
        share.of[!own] = threshold.of[!own] - node->numbers[!own] + e.numbers[t.best].of[!own];
        node->opened = (unsigned char)(t.best < node->opened ? node->opened : t.best + 1);
        uint64_t before = s->budget->nodes;
        ttt_large_node after = try_move(s, side, ttt_rated_square(e.ratings[t.best]), share);
        note(s, node, &e, t.best, &after, s->budget->nodes - before);
    }
}

/* Needs a position in which either side has a winning square. */
static ttt_large_node follow_threat(search *s, int side, bounds threshold)
{
    const ttt_square_set *own = &s->board->now->threats[side].fives;
    const ttt_square_set *other = &s->board->now->threats[!side].fives;
    int square = ttt_first_of(ttt_any(own) ? own : other);
    ttt_large_node node = won_by(s, side, square);
    if (!ttt_any(own) && ttt_has_several(*other)) {
        node = won_by(s, !side, square);
        node.squares = *other;
    } else if (!ttt_any(own)) {
        node = try_move(s, side, square, threshold);
        node.best = (unsigned char)square;
    }
    add_to_zone(s, &node.squares, square);
    return node;
}

static ttt_large_node search_node(search *s, int side, bounds threshold)
{
    const ttt_ply *now = s->board->now;
    uint64_t before = s->budget->nodes;
    ttt_budget_spend(s->budget, 2 * ttt_move_cost(s->board));
    if (!ttt_any(&now->free_squares))
        return won_by(s, !s->attacker, TTT_PASS);
    ttt_large_entry entry = {.key = key_after(s, !side, TTT_PASS)};
    const ttt_large_entry *known = ttt_large_find(s->table, &entry.key);
    if (known && reaches(&known->node, threshold))
        return known->node;
    if (known)
        entry = *known;

    ttt_large_node *node = &entry.node;
    if (ttt_any(&now->threats[0].fives) || ttt_any(&now->threats[1].fives)) {
        *node = follow_threat(s, side, threshold);
    } else {
        if (!known)
            *node = first_look(s, side);
        if (node->numbers[PROOF] && node->numbers[DISPROOF] && node->stage == PASS_FIRST)
            try_passing(s, side, node, threshold);
        if (node->numbers[PROOF] && node->numbers[DISPROOF] && node->stage != PASS_FIRST)
            expand(s, side, node, threshold);
    }
    assert((node->numbers[PROOF] == 0) == (node->numbers[DISPROOF] == INFINITE));
    assert((node->numbers[DISPROOF] == 0) == (node->numbers[PROOF] == INFINITE));
    entry.work = ttt_work(entry.work + s->budget->nodes - before);
    ttt_large_store(s->table, &entry);
    return *node;
}

void ttt_large_load(ttt_large_prover *large, ttt_prover *prover, ttt_patterns *board,
                    const ttt_network *network, const ttt_board *start)
{
    large->prover = prover;
    large->board = board;
    large->network = network;
    large->start = *start;
    ttt_patterns_load(board, start);
    ttt_table_clear(&prover->table, TTT_LARGE_ENTRIES);
    for (int side = 0; side < 2; side++) {
        ttt_list_live_lines(start, side ? TTT_O : TTT_X, &large->lines[side]);
        large->shortfalls[side] =
            ttt_uses(prover, TTT_PAIRING)
                ? ttt_large_pair_off(&large->lines[side], &(ttt_square_set){{0}},
                                     &board->now->free_squares, NEAR_A_PAIRING, NULL)
                : NEAR_A_PAIRING;
    }
    ttt_estimate estimate;
    ttt_sum_features(network, board, large->sums);
    ttt_evaluate(network, large->sums, ttt_side_of(ttt_board_turn(start)), &estimate);
    large->looks_lost[0] = estimate.score < -TTT_ODDS_UNIT;
    large->looks_lost[1] = estimate.score > 0;
}

ttt_win_result ttt_large_win(ttt_large_prover *large, ttt_win_query query)
{
    int side = ttt_side_of(ttt_board_turn(&large->start));
    search s;
    s.large = large;
    s.board = large->board;
    s.budget = large->prover->budget;
    s.table = &large->prover->table;
    s.attacker = side ^ query.side;
    s.drawish = large->shortfalls[s.attacker] < NEAR_A_PAIRING;
    s.marks[0] = s.marks[1] = (ttt_square_set){{0}};
    ttt_sum_features(large->network, s.board, large->sums);
    for (int i = 0; i < query.moves; i++, side = !side)
        if (query.after[i] != TTT_PASS)
            play(&s, side, query.after[i]);
    ttt_large_node node = search_node(&s, side, (bounds){{INFINITE, INFINITE}});
    int square = node.best < TTT_MAX_SQUARES && ttt_has(&s.board->now->free_squares, node.best)
                     ? node.best
                     : ttt_first_of(&s.board->now->free_squares);
    while (s.board->now > s.board->plies)
        ttt_patterns_take_back(s.board);
    if (node.numbers[PROOF] && node.numbers[DISPROOF])
        return (ttt_win_result){TTT_UNDECIDED, TTT_NO_SQUARE};
    return (ttt_win_result){node.numbers[PROOF] == 0 ? TTT_CAN_WIN : TTT_CANNOT_WIN, square};
}
