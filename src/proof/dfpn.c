#include "proof/dfpn.h"

#include <assert.h>

#include "proof/dfpn_position.h"
#include "proof/maker_breaker.h"

/* The two costs, the 7/4 past the runner-up and Breaker's 7/8 of the root's nodes are untuned
 * choices. They bear on speed, never on an answer. */
enum {
    INFINITE = 1 << 30,
    COST_OF_RANK = 24,         /* a move's first guess, for each move that looks better */
    MAKER_BREAKER_NODES = 120, /* at each visit; the table carries its work on to the next */
};

/* of[TTT_ATTACKER] is the proof number, and of[TTT_DEFENDER] the disproof number. */
typedef struct {
    uint32_t of[2];
} proof_numbers;

typedef struct {
    proof_numbers numbers;
    ttt_bits moves; /* those not yet refuted; once the mover has its way, the one that gets it */
} node;

/* A position's entry in the table, which holds it as turned by `symmetry`. */
typedef struct {
    ttt_entry entry;
    int symmetry;
} table_slot;

static proof_numbers won_by(int side)
{
    proof_numbers numbers = {{INFINITE, INFINITE}};
    numbers.of[side] = 0;
    return numbers;
}

static bool reaches(proof_numbers numbers, proof_numbers threshold)
{
    return numbers.of[0] >= threshold.of[0] || numbers.of[1] >= threshold.of[1];
}

static bool is_settled(proof_numbers numbers)
{
    return numbers.of[0] == 0 || numbers.of[1] == 0;
}

static uint32_t at_most(uint64_t value, uint32_t most)
{
    return value < most ? (uint32_t)value : most;
}

static bool recall(const ttt_prover *prover, const ttt_dfpn_position *position, table_slot *slot,
                   node *known)
{
    const ttt_bitboard *bitboard = &prover->bitboard;
    ttt_entry *entry = &slot->entry;
    *entry = ttt_dfpn_entry(prover, position);
    slot->symmetry = ttt_bitboard_normalise(bitboard, entry->key);
    if (!ttt_table_find(&prover->table, entry))
        return false;
    known->numbers = (proof_numbers){{(uint32_t)entry->data[0], (uint32_t)(entry->data[0] >> 32)}};
    known->moves = ttt_image(bitboard, bitboard->inverse[slot->symmetry], entry->data[1]);
    return true;
}

static void keep(ttt_prover *prover, table_slot *slot, const node *known, uint64_t work)
{
    assert((known->numbers.of[0] == 0) == (known->numbers.of[1] == INFINITE));
    assert((known->numbers.of[1] == 0) == (known->numbers.of[0] == INFINITE));
    ttt_entry *entry = &slot->entry;
    entry->work = ttt_work(entry->work + work);
    entry->data[0] = known->numbers.of[0] | (uint64_t)known->numbers.of[1] << 32;
    entry->data[1] = ttt_image(&prover->bitboard, slot->symmetry, known->moves);
    ttt_table_store(&prover->table, entry);
}

static node search_node(ttt_prover *prover, const ttt_dfpn_position *position,
                        proof_numbers threshold);

/* Searches a move until `threshold` is reached. Without a threshold it only asks the table, and
 * leaves `numbers` as it is where that has nothing. */
static void try_move(ttt_prover *prover, const ttt_dfpn_position *position, int move,
                     const proof_numbers *threshold, proof_numbers *numbers)
{
    ttt_budget_spend(prover->budget, 1);
    ttt_dfpn_position next;
    ttt_dfpn_play(&next, position, ttt_bit(move));
    int winner = ttt_dfpn_follow_threats(&next);
    table_slot slot;
    node known;
    if (winner != TTT_NEITHER)
        *numbers = won_by(winner);
    else if (threshold)
        *numbers = search_node(prover, &next, *threshold).numbers;
    else if (recall(prover, &next, &slot, &known))
        *numbers = known.numbers;
}

/* A team shares out the defences, and works on one attack together. A claim is on a move from the
 * position with this hash. Returns the first defence that is open and unclaimed, or else `best`. */
static int defence_for_teammate(ttt_team *team, uint32_t hash, const unsigned char *moves,
                                const proof_numbers *numbers, int count, int best)
{
    if (ttt_is_claimed(team, hash + moves[best]))
        for (int i = 0; i < count; i++)
            if (!is_settled(numbers[i]) && !ttt_is_claimed(team, hash + moves[i]))
                return i;
    return best;
}

/* The moves' numbers live here and not only in the table, so a small table cannot make it loop. */
static node expand(ttt_prover *prover, const ttt_dfpn_position *position, uint32_t hash,
                   ttt_bits choices, proof_numbers threshold, bool again)
{
    const int mover = position->mover;
    ttt_team *team = mover == TTT_DEFENDER ? prover->table.team : NULL;
    unsigned char moves[TTT_BITBOARD_SIZE];
    proof_numbers numbers[TTT_BITBOARD_SIZE];
    int count = ttt_dfpn_rank(position, choices, moves);
    for (int i = 0; i < count; i++) {
        numbers[i].of[mover] = 1 + COST_OF_RANK * (uint32_t)i;
        numbers[i].of[!mover] = 1;
        if (again)
            try_move(prover, position, moves[i], NULL, &numbers[i]);
    }
    for (;;) {
        /* The mover needs one move to work, and the opponent needs all to fail. */
        int best = 0;
        uint32_t least = INFINITE;
        uint32_t second = INFINITE;
        uint64_t all = 0;
        for (int i = 0; i < count; i++) {
            uint32_t own = numbers[i].of[mover];
            all += numbers[i].of[!mover];
            choices &= own == INFINITE ? ~ttt_bit(moves[i]) : choices;
            second = at_most(own < least ? least : own, second);
            best = own < least ? i : best;
            least = at_most(own, least);
        }
        if (least == 0 || all == 0)
            return all ? (node){won_by(mover), ttt_bit(moves[best])} : (node){won_by(!mover), 0};
        proof_numbers here;
        here.of[mover] = least;
        here.of[!mover] = at_most(all, INFINITE - 1);
        if (reaches(here, threshold) || ttt_budget_spent(prover->budget))
            return (node){here, choices};

        /* Going well past the runner-up saves switching back and forth between the two. */
        proof_numbers share;
        share.of[mover] = at_most((uint64_t)second * 7 / 4 + 1, threshold.of[mover]);
        best = defence_for_teammate(team, hash, moves, numbers, count, best);
        if (share.of[mover] <= numbers[best].of[mover])
            share.of[mover] = at_most(2 * (uint64_t)numbers[best].of[mover], INFINITE);
        share.of[!mover] = threshold.of[!mover] - here.of[!mover] + numbers[best].of[!mover];
        ttt_claim(team, hash + moves[best]);
        try_move(prover, position, moves[best], &share, &numbers[best]);
        ttt_release(team, hash + moves[best]);
    }
}

/* Needs a position without threats. */
static node search_node(ttt_prover *prover, const ttt_dfpn_position *position,
                        proof_numbers threshold)
{
    table_slot slot;
    node known = {{{0, 0}}, 0};
    bool again = recall(prover, position, &slot, &known);
    if (again && reaches(known.numbers, threshold))
        return known;

    uint64_t nodes_before = prover->budget->nodes;
    ttt_budget_spend(prover->budget, 1);
    if (!again && ttt_dfpn_choices(prover, position, &known.moves))
        known.numbers = won_by(position->mover);
    else if (position->mover == TTT_ATTACKER && known.moves &&
             ttt_breaker_wins(prover, &position->lines[TTT_ATTACKER], position->free_squares,
                              MAKER_BREAKER_NODES))
        known.numbers = won_by(TTT_DEFENDER);
    else
        known =
            expand(prover, position, ttt_table_hash(&slot.entry), known.moves, threshold, again);
    keep(prover, &slot, &known, prover->budget->nodes - nodes_before);
    return known;
}

ttt_win_result ttt_dfpn_win(ttt_prover *prover, ttt_win_query query)
{
    const ttt_bitboard *bitboard = &prover->bitboard;
    int side = query.side;
    prover->attacker = (unsigned)side;
    ttt_dfpn_position position = {
        {bitboard->lines[side], bitboard->lines[!side]}, bitboard->all, side};
    for (int i = 0; i < query.moves; i++)
        ttt_dfpn_play(&position, &position,
                      query.after[i] == TTT_PASS ? 0 : ttt_bit_at(bitboard, query.after[i]));
    ttt_bits any = position.free_squares;
    ttt_bits move = ttt_live_lines_wins(&position.lines[position.mover], position.free_squares);
    move =
        move ? move : ttt_live_lines_wins(&position.lines[!position.mover], position.free_squares);

    int winner = ttt_dfpn_follow_threats(&position);
    /* A win for Breaker in the whole position would settle it all, so it gets most of the nodes. */
    if (winner == TTT_NEITHER && position.mover == TTT_ATTACKER &&
        ttt_breaker_wins(prover, &position.lines[TTT_ATTACKER], position.free_squares,
                         ttt_budget_left(prover->budget) / 8 * 7))
        winner = TTT_DEFENDER;
    if (winner == TTT_NEITHER) {
        node known = search_node(prover, &position, (proof_numbers){{INFINITE, INFINITE}});
        if (!is_settled(known.numbers))
            return (ttt_win_result){TTT_UNDECIDED, TTT_NO_SQUARE};
        winner = known.numbers.of[TTT_ATTACKER] == 0 ? TTT_ATTACKER : TTT_DEFENDER;
        move = move ? move : known.moves;
    }
    unsigned char ranked[TTT_BITBOARD_SIZE];
    if (!move && winner == TTT_ATTACKER && ttt_dfpn_rank(&position, any, ranked) > 0)
        move = ttt_bit(ranked[0]);
    return (ttt_win_result){winner == TTT_ATTACKER ? TTT_CAN_WIN : TTT_CANNOT_WIN,
                            move || any ? bitboard->square_of[ttt_first(move ? move : any)]
                                        : TTT_NO_SQUARE};
}
