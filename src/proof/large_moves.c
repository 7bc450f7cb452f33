#include "proof/large_moves.h"

/* Set by counting the nodes for wins from the engine's own games and openings. */
enum {
    LEAF = 16,                 /* a position's number where the network is sure */
    SCORE_PER_DOUBLING = 260,  /* of that number, as the network's score turns against a side */
    DOUBT = 1300,              /* the score at which a side's number is twice LEAF */
    PRIOR_PER_DOUBLING = 190,  /* of a move's first number, as its prior falls short of the best */
    WEIGHT_PER_DOUBLING = 400, /* the same for an attack's weight */
    TOLL = 2,                  /* for each position in the proof that a pass fails */
    /* How far a move goes past the runner-up, in eighths. Moves are compared often, to find the
     * easiest; but a win must meet every defence, so unless a draw is near, little is gained by
     * changing between those. */
    OVERSHOOT = 12,
    DEFENCE_OVERSHOOT = 200,
};

enum { UNIT_WEIGHT = 16 };

/* `value` times two to the power of `amount` / `per_doubling`, roughly. */
static uint32_t doubled(uint32_t value, int amount, int per_doubling)
{
    int eighths = amount * 8 / per_doubling + 8 * 8;
    eighths = eighths < 0 ? 0 : eighths < 20 * 8 ? eighths : 20 * 8;
    return ttt_at_most((uint64_t)value * (uint64_t)(8 + eighths % 8) << eighths / 8 >> 11,
                       TTT_INFINITE / 256);
}

/* A real defence is at least as hard to beat as a pass. Without the toll, a quiet move with a
 * hundred defences would look no dearer than one with thirty, since most have tiny priors. */
void ttt_guess_numbers(ttt_large_moves *moves, int score, uint32_t pass_size)
{
    score = moves->is_drawish ? 0 : score;
    moves->opened = 0;
    moves->leaf.of[TTT_PROOF] = LEAF + doubled(LEAF, DOUBT - score, SCORE_PER_DOUBLING);
    moves->leaf.of[TTT_DISPROOF] = LEAF + doubled(LEAF, score, SCORE_PER_DOUBLING);
    moves->toll = TOLL * pass_size;
}

/* An attack's numbers grow as its proof does. By those alone the search would prove part of every
 * good move, where one will do; so the prior keeps a say, and equal priors go by their order. */
static uint16_t weight_of(const ttt_large_moves *moves, int index, int shortfall)
{
    if (moves->own != TTT_PROOF || index == 0)
        return UNIT_WEIGHT;
    bool is_tied =
        ttt_rated_prior(moves->ratings[index]) == ttt_rated_prior(moves->ratings[index - 1]);
    return (uint16_t)ttt_at_most(is_tied ? moves->weights[index - 1] + (uint32_t)UNIT_WEIGHT
                                         : doubled(UNIT_WEIGHT, shortfall, WEIGHT_PER_DOUBLING),
                                 UINT16_MAX);
}

int ttt_open_move(ttt_large_moves *moves)
{
    const int own = moves->own;
    int index = moves->opened++;
    int next = index;
    for (int i = index + 1; i < moves->count; i++)
        next = moves->ratings[i] > moves->ratings[next] ? i : next;
    int32_t rating = moves->ratings[next];
    moves->ratings[next] = moves->ratings[index];
    moves->ratings[index] = rating;

    int shortfall = ttt_rated_prior(moves->ratings[0]) - ttt_rated_prior(rating);
    ttt_numbers *guess = &moves->numbers[index];
    guess->of[own] = doubled(moves->leaf.of[own], shortfall, PRIOR_PER_DOUBLING);
    guess->of[!own] = 1 + doubled(moves->leaf.of[!own], -shortfall, PRIOR_PER_DOUBLING);
    guess->of[TTT_PROOF] += moves->toll;
    moves->weights[index] = weight_of(moves, index, shortfall);
    return index;
}

static uint32_t weighted(const ttt_large_moves *moves, int index)
{
    uint64_t number = moves->numbers[index].of[moves->own];
    return number == TTT_INFINITE
               ? TTT_INFINITE
               : ttt_at_most(number * moves->weights[index] / UNIT_WEIGHT, TTT_INFINITE - 1);
}

ttt_tally ttt_add_up(const ttt_large_moves *moves, const ttt_square_set *left)
{
    uint64_t unopened = moves->own == TTT_PROOF ? 1 : LEAF / 2 + moves->toll;
    ttt_tally t = {moves->opened - 1, TTT_INFINITE, TTT_INFINITE,
                   (uint64_t)(moves->count - moves->opened) * unopened};
    for (int i = 0; i < moves->opened; i++) {
        if (!ttt_has(left, ttt_rated_square(moves->ratings[i])))
            continue;
        uint32_t number = weighted(moves, i);
        t.all += moves->numbers[i].of[!moves->own];
        t.second = ttt_at_most(number < t.least ? t.least : number, t.second);
        t.best = number < t.least ? i : t.best;
        t.least = ttt_at_most(number, t.least);
    }
    return t;
}

/* Both shares lie above the move's numbers, so that its search always gets somewhere. */
ttt_numbers ttt_share_of(const ttt_large_moves *moves, const ttt_tally *tally, int index,
                         ttt_numbers threshold)
{
    const int own = moves->own;
    const ttt_numbers *now = &moves->numbers[index];
    uint64_t overshoot = own == TTT_PROOF || moves->is_drawish ? OVERSHOOT : DEFENCE_OVERSHOOT;
    uint64_t most = ttt_at_most(tally->second * overshoot / 8 + 1, threshold.of[own]);
    if (most < TTT_INFINITE)
        most = (most * UNIT_WEIGHT + moves->weights[index] - 1) / moves->weights[index];
    ttt_numbers share;
    share.of[own] =
        ttt_at_most(most > now->of[own] ? most : 2 * (uint64_t)now->of[own], TTT_INFINITE);
    share.of[!own] = threshold.of[!own] - ttt_at_most(tally->all, TTT_INFINITE - 1) + now->of[!own];
    share.of[!own] = ttt_at_most(share.of[!own], TTT_INFINITE);
    return share;
}
