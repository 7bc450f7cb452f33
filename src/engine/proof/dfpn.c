#include "engine/proof/dfpn.h"

#include "engine/proof/dfpn_position.h"
#include "engine/proof/maker_breaker.h"

enum {
    ENDLESS = 1 << 30,
    COST_OF_RANK = 24,    /* a move's first guess, for each move that looks better */
    BLOCKADE_NODES = 120, /* at each visit; the table carries its work on to the next */
};

/* For each side, a guess at the work left to show that it gets its way: 0 once that is proved. */
typedef struct {
    uint32_t of[2];
} effort;

typedef struct {
    effort left;
    ttt_bits moves; /* those not yet refuted; once the mover has its way, the one that gets it */
} knowledge;

/* A position's entry in the table, which holds it as turned by `symmetry`. */
typedef struct {
    ttt_entry entry;
    int symmetry;
} shelf;

static effort won_by(int side)
{
    effort left = {{ENDLESS, ENDLESS}};
    left.of[side] = 0;
    return left;
}

static bool reaches(effort left, effort bound)
{
    return left.of[0] >= bound.of[0] || left.of[1] >= bound.of[1];
}

static bool is_settled(effort left)
{
    return left.of[0] == 0 || left.of[1] == 0;
}

static uint32_t at_most(uint64_t value, uint32_t most)
{
    return value < most ? (uint32_t)value : most;
}

static bool recall(const ttt_prover *prover, const ttt_dfpn_position *duel, shelf *place,
                   knowledge *known)
{
    const ttt_bitboard *arena = &prover->bitboard;
    ttt_entry *entry = &place->entry;
    *entry = ttt_dfpn_position_entry(prover, duel);
    place->symmetry = ttt_bitboard_normalise(arena, entry->key);
    if (!ttt_table_find(&prover->table, entry))
        return false;
    known->left = (effort){{(uint32_t)entry->data[0], (uint32_t)(entry->data[0] >> 32)}};
    known->moves = ttt_image(arena, arena->inverse[place->symmetry], entry->data[1]);
    return true;
}

static void keep(ttt_prover *prover, shelf *place, const knowledge *known, uint64_t work)
{
    ttt_entry *entry = &place->entry;
    entry->work = ttt_work(entry->work + work);
    entry->data[0] = known->left.of[0] | (uint64_t)known->left.of[1] << 32;
    entry->data[1] = ttt_image(&prover->bitboard, place->symmetry, known->moves);
    ttt_table_store(&prover->table, entry);
}

static knowledge visit(ttt_prover *prover, const ttt_dfpn_position *duel, effort bound);

/* Searches a move until `bound` is reached. Without a bound it only asks the table, and leaves
 * `left` as it is where that has nothing. */
static void try_move(ttt_prover *prover, const ttt_dfpn_position *duel, int move,
                     const effort *bound, effort *left)
{
    ttt_budget_spend(prover->budget, 1);
    ttt_dfpn_position next;
    ttt_dfpn_position_play(&next, duel, ttt_bit(move));
    int winner = ttt_dfpn_position_follow_threats(&next);
    shelf place;
    knowledge known;
    if (winner != TTT_NEITHER)
        *left = won_by(winner);
    else if (bound)
        *left = visit(prover, &next, *bound).left;
    else if (recall(prover, &next, &place, &known))
        *left = known.left;
}

/* The moves' efforts live here and not only in the table, so a small table cannot make it loop. */
static knowledge expand(ttt_prover *prover, const ttt_dfpn_position *duel, ttt_bits choices,
                        effort bound, bool again)
{
    const int mover = duel->mover;
    unsigned char moves[TTT_BITBOARD_SIZE];
    effort left[TTT_BITBOARD_SIZE];
    int count = ttt_dfpn_position_rank(duel, choices, moves);
    for (int i = 0; i < count; i++) {
        left[i].of[mover] = 1 + COST_OF_RANK * (uint32_t)i;
        left[i].of[!mover] = 1;
        if (again)
            try_move(prover, duel, moves[i], NULL, &left[i]);
    }
    for (;;) {
        /* The mover needs one move to work, and the opponent needs all to fail. */
        int best = 0;
        uint32_t least = ENDLESS;
        uint32_t second = ENDLESS;
        uint64_t all = 0;
        for (int i = 0; i < count; i++) {
            uint32_t own = left[i].of[mover];
            all += left[i].of[!mover];
            choices &= own == ENDLESS ? ~ttt_bit(moves[i]) : choices;
            second = at_most(own < least ? least : own, second);
            best = own < least ? i : best;
            least = at_most(own, least);
        }
        if (least == 0 || all == 0)
            return all ? (knowledge){won_by(mover), ttt_bit(moves[best])}
                       : (knowledge){won_by(!mover), 0};
        effort here;
        here.of[mover] = least;
        here.of[!mover] = at_most(all, ENDLESS - 1);
        if (reaches(here, bound) || ttt_budget_spent(prover->budget))
            return (knowledge){here, choices};

        /* Going well past the runner-up saves switching back and forth between the two. */
        effort share;
        share.of[mover] = at_most((uint64_t)second * 7 / 4 + 1, bound.of[mover]);
        share.of[!mover] = bound.of[!mover] - here.of[!mover] + left[best].of[!mover];
        try_move(prover, duel, moves[best], &share, &left[best]);
    }
}

/* Needs a duel without threats. */
static knowledge visit(ttt_prover *prover, const ttt_dfpn_position *duel, effort bound)
{
    shelf place;
    knowledge known = {{{0, 0}}, 0};
    bool again = recall(prover, duel, &place, &known);
    if (again && reaches(known.left, bound))
        return known;

    uint64_t nodes_before = prover->budget->nodes;
    ttt_budget_spend(prover->budget, 1);
    if (!again && ttt_dfpn_position_choices(prover, duel, &known.moves))
        known.left = won_by(duel->mover);
    else if (duel->mover == TTT_ATTACKER && known.moves &&
             ttt_breaker_wins(prover, &duel->lines[TTT_ATTACKER], duel->open, BLOCKADE_NODES))
        known.left = won_by(TTT_DEFENDER);
    else
        known = expand(prover, duel, known.moves, bound, again);
    keep(prover, &place, &known, prover->budget->nodes - nodes_before);
    return known;
}

ttt_win_result ttt_dfpn_win(ttt_prover *prover, ttt_win_query question)
{
    const ttt_bitboard *arena = &prover->bitboard;
    int side = question.side;
    prover->attacker = (unsigned)side;
    ttt_dfpn_position duel = {{arena->lines[side], arena->lines[!side]}, arena->all, side};
    if (question.after != TTT_NO_SQUARE)
        ttt_dfpn_position_play(&duel, &duel, ttt_bit(arena->bit_of[question.after]));
    ttt_bits move = ttt_live_lines_wins(&duel.lines[duel.mover], duel.open);
    move = move ? move : ttt_live_lines_wins(&duel.lines[!duel.mover], duel.open);

    int winner = ttt_dfpn_position_follow_threats(&duel);
    /* A blockade of the whole position would settle it all, so it gets most of the nodes. */
    if (winner == TTT_NEITHER && duel.mover == TTT_ATTACKER &&
        ttt_breaker_wins(prover, &duel.lines[TTT_ATTACKER], duel.open,
                         ttt_budget_left(prover->budget) / 8 * 7))
        winner = TTT_DEFENDER;
    if (winner == TTT_NEITHER) {
        knowledge known = visit(prover, &duel, (effort){{ENDLESS, ENDLESS}});
        if (!is_settled(known.left))
            return (ttt_win_result){TTT_UNDECIDED, TTT_NO_SQUARE};
        winner = known.left.of[TTT_ATTACKER] == 0 ? TTT_ATTACKER : TTT_DEFENDER;
        move = move ? move : known.moves;
    }
    return (ttt_win_result){winner == TTT_ATTACKER ? TTT_CAN_WIN : TTT_CANNOT_WIN,
                            arena->square_of[ttt_first(move ? move : arena->all)]};
}
