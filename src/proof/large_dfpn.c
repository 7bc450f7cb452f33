#include "proof/large_dfpn.h"

#include <assert.h>

#include "proof/large_moves.h"
#include "proof/vcf.h"
#include "rules/symmetry.h"

enum { PASS_FIRST, QUIET, THREATENED };

/* They bear on speed, never on an answer. The first was set with those of large_moves.c; the rest
 * are untuned. */
enum {
    QUIET_FACTOR = 40,   /* the defences after a quiet move, in passes */
    QUIET_CASES = 8,     /* the same, in the size of a proof */
    MOST_SIZE = 1 << 20, /* of a proof, as counted */
    NEAR_A_PAIRING = 9,  /* squares short, below which pairings are looked for */
    PAIRING_COST = 40,   /* in nodes */
    MOST_MARKS_FOR_SYMMETRY = 4,
    NODES_BETWEEN_LOOKS = 4096, /* at what teammates have found */
};

/* A position that is being searched. */
typedef struct visit {
    const struct visit *parent;
    const ttt_large_key *key;
    ttt_numbers threshold;
} visit;

typedef struct {
    ttt_large_prover *large;
    ttt_patterns *board;
    ttt_budget *budget;
    ttt_table *table;
    int attacker;
    bool drawish; /* a pairing is near */
    ttt_square_set marks[2];
    /* In a team, the search unwinds from `current` to a visit that a teammate has finished. */
    const visit *current, *overtaken;
    uint64_t next_look;
} search;

static int goal_of(const search *s, int side)
{
    return side == s->attacker ? TTT_PROOF : TTT_DISPROOF;
}

static ttt_large_node won_by(const search *s, int side, int square)
{
    ttt_large_node node = {{TTT_INFINITE, TTT_INFINITE}, .best = (unsigned char)square};
    node.numbers[goal_of(s, side)] = 0;
    return node;
}

static bool is_settled(const ttt_large_node *node)
{
    return node->numbers[TTT_PROOF] == 0 || node->numbers[TTT_DISPROOF] == 0;
}

static bool reaches(const ttt_large_node *node, ttt_numbers threshold)
{
    return node->numbers[0] >= threshold.of[0] || node->numbers[1] >= threshold.of[1];
}

static void add_to_zone(const search *s, ttt_square_set *zone, int square)
{
    ttt_unite(zone, &s->board->now->threats[!s->attacker].fours);
    if (square != TTT_PASS)
        ttt_put(zone, square, true);
}

static void add_to_key(const search *s, int side, int square, ttt_large_key *key, uint64_t *hash)
{
    if (square != TTT_PASS) {
        ttt_put(&key->marks[side], square, true);
        *hash ^= s->board->keys[side][square];
    }
}

static void finish_key(const search *s, int mover, uint64_t hash, ttt_large_key *key)
{
    key->kind = (uint32_t)(1 + mover + 2 * s->attacker);
    key->hash = (uint32_t)(hash >> 32) + key->kind * 0x9E3779B9U;
}

/* Of the position after `side` has played `square`. */
static ttt_large_key key_after(const search *s, int side, int square)
{
    ttt_large_key key = {.marks = {s->marks[0], s->marks[1]}};
    uint64_t hash = s->board->now->key;
    add_to_key(s, side, square, &key, &hash);
    finish_key(s, !side, hash, &key);
    return key;
}

static void play(search *s, int side, int square)
{
    ttt_patterns_play(s->board, square, side);
    ttt_put(&s->marks[side], square, true);
    ptrdiff_t ply = s->board->now - s->board->plies;
    ttt_update_sums(s->large->network, s->board, &s->large->sums[ply - 1], &s->large->sums[ply]);
}

static ttt_large_node search_node(search *s, int side, ttt_numbers threshold);

static ttt_large_node try_move(search *s, int side, int square, ttt_numbers threshold)
{
    if (square == TTT_PASS)
        return search_node(s, !side, threshold);
    ttt_large_prefetch(s->table, key_after(s, side, square).hash);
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

static void try_passing(search *s, int side, ttt_large_node *node, ttt_numbers threshold)
{
    /* Where images are left out, the defences are so many fewer. */
    uint32_t factor = 1 + (uint32_t)(QUIET_FACTOR * ttt_count_set(&node->squares) /
                                     ttt_count_set(&s->board->now->free_squares));
    /* No unsettled number reaches TTT_INFINITE, so stopping at a share of it would stop for good.
     */
    ttt_numbers share = threshold;
    if (share.of[TTT_PROOF] < TTT_INFINITE)
        share.of[TTT_PROOF] = share.of[TTT_PROOF] / factor + 1;
    ttt_large_node after = try_move(s, side, TTT_PASS, share);
    if (after.numbers[TTT_DISPROOF] == 0) {
        *node = won_by(s, side, ttt_first_of(&node->squares));
    } else if (after.numbers[TTT_PROOF] == 0) {
        ttt_intersect(&node->squares, &after.squares);
        node->stage = QUIET;
        node->size = after.size;
    } else {
        node->numbers[TTT_PROOF] =
            ttt_at_most((uint64_t)after.numbers[TTT_PROOF] * factor, TTT_INFINITE - 1);
        node->numbers[TTT_DISPROOF] = after.numbers[TTT_DISPROOF];
    }
}

typedef struct {
    int side;
    ttt_large_moves moves;
    /* Of the moves that the attacker is proved to win after: */
    ttt_square_set zone;
    uint64_t size, most_work;
} expansion;

static int square_of(const expansion *e, int index)
{
    return ttt_rated_square(e->moves.ratings[index]);
}

static void start_expansion(const search *s, int side, const ttt_large_node *node, expansion *e)
{
    ttt_estimate estimate;
    ttt_squares squares;
    ttt_list_set(&node->squares, &squares);
    ttt_evaluate(s->large->network, &s->large->sums[s->board->now - s->board->plies], side,
                 &estimate);
    ttt_rate_moves(s->large->network, s->board, &estimate, side, &squares, TTT_GLANCE,
                   e->moves.ratings);
    ttt_budget_spend(s->budget, (unsigned)squares.count / 64);
    e->side = side;
    e->zone = (ttt_square_set){{0}};
    e->size = e->most_work = 0;
    e->moves.own = goal_of(s, side);
    e->moves.is_drawish = s->drawish;
    e->moves.count = squares.count;
    int score = side == s->attacker ? estimate.score : -estimate.score;
    ttt_guess_numbers(&e->moves, score, node->size);
}

/* Takes in what a move's position is worth. */
static void note(const search *s, ttt_large_node *node, expansion *e, int index,
                 const ttt_large_node *after, uint64_t work)
{
    e->moves.numbers[index] = (ttt_numbers){{after->numbers[0], after->numbers[1]}};
    if (after->numbers[TTT_PROOF] != 0)
        return;
    int square = square_of(e, index);
    ttt_unite(&e->zone, &after->squares);
    add_to_zone(s, &e->zone, square);
    e->size = (e->side == s->attacker ? 0 : e->size) + after->size + 1;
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
    int index = ttt_open_move(&e->moves);
    if (index > node->opened)
        return;
    ttt_large_entry known;
    known.key = key_after(s, e->side, square_of(e, index));
    if (ttt_large_find(s->table, &known))
        note(s, node, e, index, &known.node, known.work);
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

/* Needs a tally in which the mover's number or the opponent's is 0. */
static ttt_large_node settled(search *s, const ttt_large_node *node, const expansion *e,
                              const ttt_tally *t)
{
    ttt_large_node result =
        t->least == 0 ? won_by(s, e->side, square_of(e, t->best)) : won_by(s, !e->side, node->best);
    if (result.numbers[TTT_PROOF] == 0) {
        result.squares = e->side == s->attacker ? e->zone : zone_of_defences(s, node, e);
        result.size = ttt_at_most(e->size + (uint64_t)QUIET_CASES * node->size, MOST_SIZE);
    }
    return result;
}

static bool is_claimed(const search *s, const expansion *e, int index)
{
    return ttt_is_claimed(s->table->team, key_after(s, e->side, square_of(e, index)).hash);
}

/* A team shares out the defences, and works on one attack together. Returns the first defence that
 * is left to try and unclaimed, which may be the next to open; else `best`. */
static int move_for_teammate(const search *s, const ttt_large_node *node, const expansion *e,
                             int best)
{
    if (!s->table->team || e->side == s->attacker || !is_claimed(s, e, best))
        return best;
    for (int i = 0; i < e->moves.opened; i++)
        if (ttt_has(&node->squares, square_of(e, i)) && e->moves.numbers[i].of[TTT_PROOF] != 0 &&
            !is_claimed(s, e, i))
            return i;
    return e->moves.opened < e->moves.count ? e->moves.opened : best;
}

/* Without this a thread may toil for a minute below a position that is already dealt with. */
static bool is_overtaken(search *s)
{
    if (s->table->team && !s->overtaken && s->budget->nodes >= s->next_look) {
        s->next_look = s->budget->nodes + NODES_BETWEEN_LOOKS;
        for (const visit *v = s->current; v; v = v->parent) {
            ttt_large_entry theirs = {.key = *v->key};
            if (ttt_large_find(s->table, &theirs) && reaches(&theirs.node, v->threshold))
                s->overtaken = v;
        }
    }
    return s->overtaken != NULL;
}

/* Takes a teammate's result in place of an unsettled one that is behind it. */
static void catch_up(search *s, ttt_large_entry *entry)
{
    ttt_large_entry theirs = {.key = entry->key};
    if (!is_settled(&entry->node) && ttt_large_find(s->table, &theirs) &&
        (is_settled(&theirs.node) || s->overtaken == s->current))
        *entry = theirs;
    if (s->overtaken == s->current)
        s->overtaken = NULL;
}

static void note_progress(const search *s, const ttt_large_node *node)
{
    const ttt_ply *first = s->board->plies + 1;
    if (s->board->now == first && node->stage == QUIET && first->side == s->attacker &&
        s->attacker == ttt_side_of(ttt_board_turn(&s->large->start)))
        s->large->progress = (ttt_large_progress){first->square, ttt_count_set(&node->squares)};
}

static void expand(search *s, int side, ttt_large_node *node, ttt_numbers threshold)
{
    const int own = goal_of(s, side);
    expansion e;
    start_expansion(s, side, node, &e);
    while (e.moves.opened < e.moves.count && e.moves.opened < node->opened + 2)
        open_next(s, node, &e);
    for (;;) {
        ttt_tally t = ttt_add_up(&e.moves, &node->squares);
        if (t.least == 0 || t.all == 0) {
            *node = settled(s, node, &e, &t);
            return;
        }
        /* The last one opened is the runner-up at worst, and stands for those behind it. */
        bool needs_more = t.best == e.moves.opened - 1 || t.second == TTT_INFINITE;
        int index = move_for_teammate(s, node, &e, t.best);
        if (e.moves.opened < e.moves.count && (needs_more || index == e.moves.opened)) {
            open_next(s, node, &e);
            continue;
        }
        node->numbers[own] = t.least;
        node->numbers[!own] = ttt_at_most(t.all, TTT_INFINITE - 1);
        if (reaches(node, threshold) || ttt_budget_spent(s->budget) || is_overtaken(s))
            return;

        if (side != s->attacker)
            note_progress(s, node);
        node->opened = (unsigned char)(index < node->opened ? node->opened : index + 1);
        uint64_t before = s->budget->nodes;
        ttt_large_node after =
            try_move(s, side, square_of(&e, index), ttt_share_of(&e.moves, &t, index, threshold));
        note(s, node, &e, index, &after, s->budget->nodes - before);
    }
}

/* Needs a position in which either side has a winning square. */
static ttt_large_node follow_threat(search *s, int side, ttt_numbers threshold)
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

static ttt_large_node search_node(search *s, int side, ttt_numbers threshold)
{
    const ttt_ply *now = s->board->now;
    uint64_t before = s->budget->nodes;
    ttt_budget_spend(s->budget, 2 * ttt_move_cost(s->board));
    if (!ttt_any(&now->free_squares))
        return won_by(s, !s->attacker, TTT_PASS);
    ttt_large_entry entry = {.key = key_after(s, !side, TTT_PASS)};
    ttt_large_node *node = &entry.node;
    bool known = ttt_large_find(s->table, &entry);
    if (known && reaches(node, threshold))
        return *node;

    const visit here = {s->current, &entry.key, threshold};
    s->current = &here;
    ttt_team *team = side == s->attacker ? s->table->team : NULL;
    ttt_claim(team, entry.key.hash);
    if (ttt_any(&now->threats[0].fives) || ttt_any(&now->threats[1].fives)) {
        *node = follow_threat(s, side, threshold);
    } else {
        if (!known)
            *node = first_look(s, side);
        if (!is_settled(node) && node->stage == PASS_FIRST)
            try_passing(s, side, node, threshold);
        if (!is_settled(node) && node->stage != PASS_FIRST)
            expand(s, side, node, threshold);
    }
    if (s->table->team)
        catch_up(s, &entry);
    s->current = here.parent;
    assert((node->numbers[TTT_PROOF] == 0) == (node->numbers[TTT_DISPROOF] == TTT_INFINITE));
    assert((node->numbers[TTT_DISPROOF] == 0) == (node->numbers[TTT_PROOF] == TTT_INFINITE));
    entry.work = ttt_work(entry.work + s->budget->nodes - before);
    ttt_large_store(s->table, &entry);
    ttt_release(team, entry.key.hash);
    return *node;
}

void ttt_large_load(ttt_large_prover *large, ttt_prover *prover, ttt_patterns *board,
                    const ttt_network *network, const ttt_board *start)
{
    large->prover = prover;
    large->board = board;
    large->network = network;
    large->start = *start;
    large->progress.defences = 0;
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

/* A certificate asks about millions of settled positions, and to play up to each would take longer
 * than all the rest of its work. */
static bool recall_answer(const search *s, int side, ttt_win_query query, ttt_large_node *node)
{
    ttt_large_entry entry = {.key.kind = 0};
    uint64_t hash = s->board->now->key;
    for (int i = 0; i < query.moves; i++, side = !side)
        add_to_key(s, side, query.after[i], &entry.key, &hash);
    finish_key(s, side, hash, &entry.key);
    if (!ttt_large_find(s->table, &entry) || !is_settled(&entry.node))
        return false;
    int best = entry.node.best;
    *node = entry.node;
    return best < TTT_MAX_SQUARES && ttt_has(&s->board->now->free_squares, best) &&
           !ttt_has(&entry.key.marks[0], best) && !ttt_has(&entry.key.marks[1], best);
}

static ttt_large_node search_answer(search *s, int side, ttt_win_query query)
{
    ttt_sum_features(s->large->network, s->board, s->large->sums);
    for (int i = 0; i < query.moves; i++, side = !side)
        if (query.after[i] != TTT_PASS)
            play(s, side, query.after[i]);
    ttt_large_node node = search_node(s, side, (ttt_numbers){{TTT_INFINITE, TTT_INFINITE}});
    const ttt_square_set *free_squares = &s->board->now->free_squares;
    if (node.best >= TTT_MAX_SQUARES || !ttt_has(free_squares, node.best))
        node.best = (unsigned char)(ttt_any(free_squares) ? ttt_first_of(free_squares) : TTT_PASS);
    while (s->board->now > s->board->plies)
        ttt_patterns_take_back(s->board);
    return node;
}

ttt_win_result ttt_large_win(ttt_large_prover *large, ttt_win_query query)
{
    int side = ttt_side_of(ttt_board_turn(&large->start));
    search s = {large, large->board, large->prover->budget, &large->prover->table,
                .attacker = side ^ query.side};
    s.drawish = large->shortfalls[s.attacker] < NEAR_A_PAIRING;
    ttt_large_node node;
    if (recall_answer(&s, side, query, &node))
        ttt_budget_spend(s.budget, 2 * ttt_move_cost(s.board));
    else
        node = search_answer(&s, side, query);
    if (!is_settled(&node))
        return (ttt_win_result){TTT_UNDECIDED, TTT_NO_SQUARE};
    return (ttt_win_result){node.numbers[TTT_PROOF] == 0 ? TTT_CAN_WIN : TTT_CANNOT_WIN,
                            node.best == TTT_PASS ? TTT_NO_SQUARE : node.best};
}
