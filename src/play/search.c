#include "play/search.h"

#include <stdlib.h>
#include <string.h>

#include "proof/vcf.h"
#include "rules/bits.h"

enum {
    PLY = 16, /* depths are in sixteenths */
    MOST_DEPTH = 60 * PLY,
    MOST_PLIES = 100,
    INFINITE = TTT_WON_NOW + 1,
};

/* Varied together at random in games against itself on 15x15, at 7,000 and 8,000 nodes a move, and
 * moved toward the winners. VCF_STEPS, CLOSE_LOOK_DEPTH, MOST_DEFICIT, MOST_LEAD and ASPIRATION
 * were not. */
enum {
    VCF_STEPS = 24,
    CLOSE_LOOK_DEPTH = 3 * PLY,
    THREATENED_COST = 9, /* of depth, for a move that has few alternatives */
    UNKNOWN_COST = 11,   /* for a deep position of which the table has no move */
    FUTILITY_BASE = 40,
    FUTILITY_MARGIN = 55, /* for each ply */
    NULL_MOVE_REDUCTION = 68,
    PRIOR_PER_PLY = 160, /* a move this much less likely than the best is searched a ply less */
    LATE_REDUCTION = 11, /* and this much less for each doubling of its rank */
    CUT_REDUCTION = 12,
    OPEN_WINDOW_EXTENSION = 10,
    DEFICIT_PER_PLY = 350, /* a score this far below alpha takes a ply off every later move */
    MOST_DEFICIT = 400,
    LEAD_PER_PLY = 1300, /* a move this much likelier than the next would be searched a ply more */
    MOST_LEAD = 500,
    MOST_HISTORY = 220, /* that success elsewhere in the search adds to a move's prior */
    PRUNE_BELOW = 30,   /* a move whose reduced depth is this far below 0 is left out */
    ASPIRATION = 40,
};

enum { UPPER_BOUND = 1, LOWER_BOUND = 2 };

typedef struct {
    uint32_t check;
    int16_t score, depth;
    unsigned char square, bounds;
} table_slot;

typedef struct {
    ttt_patterns *board;
    const ttt_network *network;
    ttt_budget *budget;
    table_slot *table;
    size_t slots;
    ttt_feature_sums *sums; /* by ply */
    /* By whether the mover is threatened, and by side: how often each square has reached beta. */
    int16_t history[2][2][TTT_MAX_SQUARES];
} searcher;

/* One position's part of the search. */
typedef struct {
    int side, ply, depth;
    int alpha, beta;
    bool expects_cut; /* one of its moves is likely to reach beta */
    bool after_null_move;
} node;

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static bool is_decided(int score)
{
    return score > TTT_SEEN_TO_WIN || score < -TTT_SEEN_TO_WIN;
}

/* The table counts a win's distance from the position, and the search from the root. */
static int shifted(int score, int plies)
{
    return !is_decided(score) ? score : score > 0 ? score + plies : score - plies;
}

static table_slot *slot_of(const searcher *s, uint64_t key)
{
    return &s->table[(key >> 32) * s->slots >> 32];
}

static uint64_t key_of(const searcher *s, int side)
{
    return side ? ~s->board->now->key : s->board->now->key;
}

static void remember(const searcher *s, const node *n, int score, int square, unsigned bounds)
{
    uint64_t key = key_of(s, n->side);
    table_slot *slot = slot_of(s, key);
    bool same = slot->check == (uint32_t)key;
    if (ttt_budget_spent(s->budget) ||
        (!is_decided(score) && slot->depth > n->depth + (same ? 2 : 5) * PLY))
        return;
    *slot = (table_slot){(uint32_t)key, (int16_t)shifted(score, n->ply), (int16_t)n->depth,
                         (unsigned char)(square == TTT_NO_SQUARE && same ? slot->square : square),
                         (unsigned char)bounds};
}

static int search_node(searcher *s, node n);

/* The score of a move for its mover, between `alpha` and `beta`. */
static int try_move(searcher *s, const node *n, int square, int depth, int alpha, int beta,
                    bool expects_cut)
{
    ttt_patterns_play(s->board, square, n->side);
    ttt_update_sums(s->network, s->board, &s->sums[n->ply], &s->sums[n->ply + 1]);
    int score =
        -search_node(s, (node){!n->side, n->ply + 1, depth, -beta, -alpha, expects_cut, false});
    ttt_patterns_take_back(s->board);
    return score;
}

/* All but the first move are expected to fail, so each gets a narrow, shallower search first. */
static int try_later_move(searcher *s, const node *n, int square, int depth, int reduction)
{
    int alpha = n->alpha;
    int score = try_move(s, n, square, depth - reduction, alpha, alpha + 1, true);
    if (score > alpha && reduction > 0 && depth > 0 && !is_decided(score))
        score = try_move(s, n, square, depth, alpha, alpha + 1, !n->expects_cut);
    if (score > alpha && score < n->beta)
        score = try_move(s, n, square, depth, alpha, n->beta, false);
    return score;
}

static int32_t greatest_of(const int32_t *ratings, int count)
{
    int32_t greatest = INT32_MIN;
    for (int i = 0; i < count; i++)
        greatest = ratings[i] > greatest ? ratings[i] : greatest;
    return greatest;
}

static int32_t take_greatest(int32_t *ratings, int count)
{
    int32_t greatest = greatest_of(ratings, count);
    int at = 0;
    while (ratings[at] != greatest)
        at++;
    ratings[at] = ratings[count - 1];
    return greatest;
}

enum { FULL_HISTORY = 1024 };

/* The last of the moves reached beta, and the others did not. */
static void add_to_history(int16_t *history, const ttt_squares *tried, int depth)
{
    int pull = smaller(40 + 2 * depth, 400);
    for (int i = 0; i < tried->count; i++) {
        int16_t *of_square = &history[tried->at[i]];
        int goal = i == tried->count - 1 ? FULL_HISTORY : -FULL_HISTORY;
        *of_square = (int16_t)(*of_square + (goal - *of_square) * pull / FULL_HISTORY);
    }
}

/* The moves of a node, best first. The table's own comes before any is rated. */
typedef struct {
    ttt_square_set allowed;
    int first;
    int left; /* -1 until they are rated */
    int best_prior;
    int16_t *history;
    int32_t ratings[TTT_MAX_SQUARES];
} move_picker;

/* Returns TTT_NO_SQUARE at the end. `shortfall` gets how far its prior is below the best. */
static int next_move(const searcher *s, const node *n, const ttt_estimate *estimate,
                     move_picker *picker, int *shortfall)
{
    *shortfall = 0;
    int first = picker->first;
    picker->first = TTT_NO_SQUARE;
    if (first != TTT_NO_SQUARE)
        return first;
    bool fresh = picker->left < 0;
    if (fresh) {
        ttt_squares moves;
        ttt_list_set(&picker->allowed, &moves);
        ttt_rate_moves(s->network, s->board, estimate, n->side, &moves,
                       n->depth >= CLOSE_LOOK_DEPTH ? TTT_CLOSE_LOOK : TTT_GLANCE, picker->ratings);
        for (int i = 0; i < moves.count; i++)
            picker->ratings[i] += picker->history[moves.at[i]] * MOST_HISTORY / FULL_HISTORY * 256;
        picker->left = moves.count;
    }
    if (picker->left == 0)
        return TTT_NO_SQUARE;
    int32_t rating = take_greatest(picker->ratings, picker->left--);
    if (fresh)
        picker->best_prior = ttt_rated_prior(rating);
    *shortfall = picker->best_prior - ttt_rated_prior(rating);
    return ttt_rated_square(rating);
}

/* For the first move, where it has just been rated. */
static int extension_for_lead(const move_picker *picker)
{
    if (picker->left < 0)
        return 0;
    int lead = picker->left == 0 ? MOST_LEAD
                                 : picker->best_prior -
                                       ttt_rated_prior(greatest_of(picker->ratings, picker->left));
    return smaller(lead, MOST_LEAD) * PLY / LEAD_PER_PLY;
}

/* What the node itself takes off the depth of every later move. */
static int reduction_of(const node *n, int score)
{
    if (n->beta > n->alpha + 1)
        return -OPEN_WINDOW_EXTENSION;
    return is_decided(n->alpha)
               ? 0
               : smaller(larger(n->alpha - score, 0), MOST_DEFICIT) * PLY / DEFICIT_PER_PLY;
}

static int try_moves(searcher *s, node n, const ttt_estimate *estimate, move_picker *picker,
                     bool threatened)
{
    const int first_alpha = n.alpha;
    const int known = picker->first;
    const int depth = n.depth - (threatened ? THREATENED_COST : PLY);
    int best = n.ply + 4 - TTT_WON_NOW;
    int best_square = TTT_NO_SQUARE;
    const int least_reduction = reduction_of(&n, estimate->score);
    ttt_squares tried;
    tried.count = 0;
    for (int square, shortfall;
         best < n.beta &&
         (square = next_move(s, &n, estimate, picker, &shortfall)) != TTT_NO_SQUARE;) {
        if (tried.count > 0 && square == known)
            continue;
        ttt_squares_add(&tried, square);
        int reduction = least_reduction + shortfall * PLY / PRIOR_PER_PLY +
                        LATE_REDUCTION * ttt_doublings(tried.count);
        if (best > -TTT_SEEN_TO_WIN && depth - reduction < -PRUNE_BELOW)
            break;
        reduction += n.expects_cut ? CUT_REDUCTION : 0;
        int score = tried.count == 1
                        ? try_move(s, &n, square, depth + extension_for_lead(picker), n.alpha,
                                   n.beta, !n.expects_cut && n.beta == n.alpha + 1)
                        : try_later_move(s, &n, square, depth, larger(reduction, 0));
        if (ttt_budget_spent(s->budget))
            return 0;
        best = larger(best, score);
        if (score > n.alpha) {
            n.alpha = score;
            best_square = square;
        }
    }
    if (best >= n.beta)
        add_to_history(picker->history, &tried, n.depth);
    remember(s, &n, best, best_square,
             (best < n.beta ? UPPER_BOUND : 0) | (best > first_alpha ? LOWER_BOUND : 0));
    return best;
}

/* Where even a pass keeps the score above beta, some move surely does. */
static bool null_move_cuts(searcher *s, const node *n)
{
    s->sums[n->ply + 1] = s->sums[n->ply];
    return -search_node(s,
                        (node){!n->side, n->ply + 1, n->depth - NULL_MOVE_REDUCTION - n->depth / 4,
                               -n->beta, 1 - n->beta, !n->expects_cut, true}) >= n->beta;
}

/* Needs a position in which neither side has a winning square, and the mover no fork. */
static int search_quiet(searcher *s, const node *n)
{
    const ttt_ply *now = s->board->now;
    const bool null_window = n->beta == n->alpha + 1;
    uint64_t key = key_of(s, n->side);
    table_slot known = *slot_of(s, key);
    if (known.check != (uint32_t)key)
        known = (table_slot){.square = UINT8_MAX};
    int score = shifted(known.score, -n->ply);
    if (known.bounds & (score >= n->beta    ? LOWER_BOUND
                        : score <= n->alpha ? UPPER_BOUND
                                            : 0) &&
        (is_decided(score) || (null_window && known.depth >= n->depth)))
        return score;

    ttt_estimate estimate;
    ttt_evaluate(s->network, &s->sums[n->ply], n->side, &estimate);
    if (n->depth <= 0 && estimate.score >= n->beta)
        return estimate.score;
    ttt_vcf win;
    if (!known.bounds && ttt_find_vcf(s->board, n->side, VCF_STEPS, s->budget, &win)) {
        remember(s, n, TTT_WON_NOW - n->ply - win.plies, win.first, LOWER_BOUND);
        return TTT_WON_NOW - n->ply - win.plies;
    }
    if (n->depth <= 0 || n->ply >= MOST_PLIES)
        return estimate.score;

    move_picker picker;
    picker.allowed = now->free_squares;
    bool threatened = ttt_keep_defences(s->board, n->side, VCF_STEPS, s->budget, &picker.allowed);
    if (null_window && !threatened && !is_decided(n->beta) && estimate.score >= n->beta) {
        if (estimate.score - FUTILITY_BASE - FUTILITY_MARGIN * n->depth / PLY >= n->beta)
            return estimate.score;
        if (!n->after_null_move && n->depth >= 3 * PLY && null_move_cuts(s, n))
            return n->beta;
    }
    if (!threatened)
        ttt_intersect(&picker.allowed, &now->near);
    if (!threatened && !ttt_any(&picker.allowed))
        picker.allowed = now->free_squares;
    picker.first = known.square < TTT_MAX_SQUARES && ttt_has(&picker.allowed, known.square)
                       ? known.square
                       : TTT_NO_SQUARE;
    picker.left = -1;
    picker.history = s->history[threatened][n->side];
    node reduced = *n;
    reduced.depth -= picker.first == TTT_NO_SQUARE && n->depth > 3 * PLY ? UNKNOWN_COST : 0;
    return try_moves(s, reduced, &estimate, &picker, threatened);
}

static int search_node(searcher *s, node n)
{
    const ttt_ply *now = s->board->now;
    const ttt_threats *own = &now->threats[n.side];
    const ttt_threats *other = &now->threats[!n.side];
    if (!ttt_budget_spend(s->budget, ttt_move_cost(s->board)) || !ttt_any(&now->free_squares))
        return 0;
    if (ttt_any(&own->fives))
        return TTT_WON_NOW - n.ply - 1;
    if (ttt_any(&other->fives)) {
        if (ttt_has_several(other->fives))
            return n.ply + 2 - TTT_WON_NOW;
        /* A forced block costs no depth. */
        return n.ply > MOST_PLIES ? 0
                                  : try_move(s, &n, ttt_first_of(&other->fives), n.depth, n.alpha,
                                             n.beta, !n.expects_cut && n.beta == n.alpha + 1);
    }
    if (ttt_any(&own->forks))
        return TTT_WON_NOW - n.ply - 3;
    /* Nothing here can beat a quicker win that is known already. */
    if (n.alpha >= TTT_WON_NOW - n.ply - 5)
        return n.alpha;
    return search_quiet(s, &n);
}

/* ---- The root ---- */

typedef struct {
    int count;
    struct root_move {
        int square, shortfall;
        int given; /* its place in the caller's list */
        bool lost;
    } at[TTT_MAX_SQUARES];
} root_moves;

static void move_up(root_moves *moves, int from, int to)
{
    struct root_move moved = moves->at[from];
    memmove(moves->at + to + 1, moves->at + to, sizeof moved * (size_t)(from - to));
    moves->at[to] = moved;
}

/* No two are equal, so every qsort gives the same order. */
static int by_prior(const void *first, const void *second)
{
    const struct root_move *a = first;
    const struct root_move *b = second;
    return a->shortfall != b->shortfall ? a->shortfall - b->shortfall : a->given - b->given;
}

static void rank_root_moves(const searcher *s, const ttt_estimate *estimate, int side,
                            const ttt_squares *given, root_moves *moves)
{
    int32_t ratings[TTT_MAX_SQUARES];
    ttt_rate_moves(s->network, s->board, estimate, side, given, TTT_CLOSE_LOOK, ratings);
    moves->count = given->count;
    for (int i = 0; i < given->count; i++)
        moves->at[i] = (struct root_move){given->at[i], -ttt_rated_prior(ratings[i]), i, false};
    qsort(moves->at, (size_t)moves->count, sizeof *moves->at, by_prior);
    int least = given->count > 0 ? moves->at[0].shortfall : 0;
    for (int i = 0; i < given->count; i++)
        moves->at[i].shortfall -= least;
}

/* A move that does better than the first takes its place at once, so that running out of nodes
 * loses nothing. `score` follows it. */
static int search_root(searcher *s, node n, root_moves *moves, int *score)
{
    int best = -INFINITE;
    for (int i = 0; i < moves->count && best < n.beta; i++) {
        struct root_move *move = &moves->at[i];
        int reduction =
            move->shortfall * PLY / PRIOR_PER_PLY / 2 + LATE_REDUCTION * ttt_doublings(i + 1);
        if (i > 0 && best > -TTT_SEEN_TO_WIN && (move->lost || n.depth - reduction < -PRUNE_BELOW))
            continue;
        int found = i == 0 ? try_move(s, &n, move->square, n.depth, n.alpha, n.beta, false)
                           : try_later_move(s, &n, move->square, n.depth, reduction);
        if (ttt_budget_spent(s->budget))
            break;
        move->lost = found < -TTT_SEEN_TO_WIN;
        /* Anything is better than a move that is seen to lose. */
        if (found > n.alpha || (i > 0 && moves->at[0].lost && !move->lost)) {
            *score = found;
            move_up(moves, i, 0);
        }
        best = larger(best, found);
        n.alpha = larger(n.alpha, found);
    }
    return best;
}

static int deepen(searcher *s, int side, root_moves *moves, int score)
{
    for (int depth = 0; depth < MOST_DEPTH && !is_decided(score) && !ttt_budget_spent(s->budget);
         depth += PLY) {
        int window = depth < 3 * PLY ? 2 * INFINITE : ASPIRATION;
        node root = {side,
                     0,
                     depth,
                     larger(score - window, -INFINITE),
                     smaller(score + window, INFINITE),
                     false,
                     false};
        for (;; window = smaller(window * 3, 2 * INFINITE)) {
            int found = search_root(s, root, moves, &score);
            if (ttt_budget_spent(s->budget) || found > TTT_SEEN_TO_WIN ||
                (found > root.alpha && found < root.beta))
                break;
            if (found <= root.alpha)
                root.alpha = larger(found - window, -INFINITE);
            else
                root.beta = smaller(found + window, INFINITE);
        }
    }
    return score;
}

size_t ttt_search_memory(uint64_t nodes)
{
    const uint64_t most_slots = 1 << 23;
    return sizeof(table_slot) * (size_t)(nodes / 4 < most_slots ? nodes / 4 + 64 : most_slots);
}

int ttt_search(const ttt_search_tools *tools, int side, ttt_squares *moves)
{
    ttt_feature_sums sums[MOST_PLIES + 2];
    searcher s = {tools->board,
                  tools->network,
                  tools->budget,
                  tools->memory,
                  tools->memory_size / sizeof(table_slot),
                  .sums = sums};
    for (int i = 0; i < moves->count; i++) {
        unsigned char square = moves->at[i];
        if (ttt_has(&s.board->now->threats[side].fives, square)) {
            moves->at[i] = moves->at[0];
            moves->at[0] = square;
            return TTT_WON_NOW - 1;
        }
    }
    memset(s.table, 0, s.slots * sizeof *s.table);
    ttt_sum_features(s.network, s.board, s.sums);
    ttt_estimate estimate;
    ttt_evaluate(s.network, s.sums, side, &estimate);
    root_moves ranked;
    rank_root_moves(&s, &estimate, side, moves, &ranked);
    int score = deepen(&s, side, &ranked, estimate.score);
    for (int i = 0; i < ranked.count; i++)
        moves->at[i] = (unsigned char)ranked.at[i].square;
    return score;
}

/* In the order of search_node, which keeps no forced move in the table. */
static int expected_move(const searcher *s, int side)
{
    const ttt_ply *now = s->board->now;
    if (ttt_any(&now->threats[side].fives))
        return ttt_first_of(&now->threats[side].fives);
    if (ttt_any(&now->threats[!side].fives))
        return ttt_first_of(&now->threats[!side].fives);
    if (ttt_any(&now->threats[side].forks))
        return ttt_first_of(&now->threats[side].forks);
    uint64_t key = key_of(s, side);
    const table_slot *known = slot_of(s, key);
    return known->bounds && known->check == (uint32_t)key && known->square < TTT_MAX_SQUARES &&
                   ttt_has(&now->free_squares, known->square)
               ? known->square
               : TTT_NO_SQUARE;
}

ttt_squares ttt_expected_line(const ttt_search_tools *tools, int side, int first)
{
    const searcher s = {.board = tools->board,
                        .table = tools->memory,
                        .slots = tools->memory_size / sizeof(table_slot)};
    ttt_squares line = {0};
    int played = 0;
    for (int square = first; square != TTT_NO_SQUARE; square = expected_move(&s, side)) {
        ttt_squares_add(&line, square);
        if (ttt_has(&s.board->now->threats[side].fives, square) || line.count == MOST_PLIES)
            break;
        ttt_patterns_play(s.board, square, side);
        played++;
        side = !side;
    }
    while (played-- > 0)
        ttt_patterns_take_back(s.board);
    return line;
}
