#include "proof/alphabeta.h"

#include "proof/outcome.h"

/* An untuned choice, meant to make a node take about as long in every search. */
enum { NODE_COST = 2 };

typedef struct {
    ttt_bits mine, theirs; /* taken since the root, by the side to move and by the other */
    int ply;
} position;

/* One side's live lines. */
typedef struct {
    ttt_bits completing, touched;
} prospects;

static prospects survey(const ttt_bitboard *bitboard, int side, ttt_bits own, ttt_bits other)
{
    prospects found = {0, 0};
    for (int i = 0; i < bitboard->lines[side].count; i++) {
        ttt_bits line = bitboard->lines[side].at[i];
        ttt_bits lacking = line & other ? 0 : line & ~own;
        found.touched |= lacking;
        found.completing |= ttt_several(lacking) ? 0 : lacking;
    }
    return found;
}

static void weigh(const ttt_bitboard *bitboard, int side, ttt_bits own, ttt_bits other,
                  int *weights)
{
    ttt_live_lines live;
    ttt_live_lines_block(&live, &bitboard->lines[side], other);
    ttt_live_lines_weigh(&live, ~own, bitboard->misere ? -1 : 1, weights);
}

static void weigh_both(const ttt_bitboard *bitboard, position at, int *weights)
{
    weigh(bitboard, at.ply % 2, at.mine, at.theirs, weights);
    weigh(bitboard, 1 - at.ply % 2, at.theirs, at.mine, weights);
}

static int win_at(int ply)
{
    return TTT_SCORE_END - ply;
}

static position after(position at, ttt_bits move)
{
    return (position){at.theirs, at.mine | move, at.ply + 1};
}

/* What can be told without a search: bounds on the score, and the moves worth trying. */
typedef struct {
    int low, high;
    ttt_bits moves;
} first_look;

static first_look look(const ttt_bitboard *bitboard, position at)
{
    ttt_bits free_squares = bitboard->all & ~(at.mine | at.theirs);
    prospects mine = survey(bitboard, at.ply % 2, at.mine, at.theirs);
    prospects theirs = survey(bitboard, 1 - at.ply % 2, at.theirs, at.mine);
    ttt_bits live = mine.touched | theirs.touched;
    if (!live)
        return (first_look){0, 0, 0};

    if (bitboard->misere) {
        /* Squares on no line are all alike, but one of them is a real move: it passes the turn. */
        ttt_bits safe = (live | ttt_lowest(free_squares & ~live)) & ~mine.completing;
        if (!safe)
            return (first_look){-win_at(at.ply + 1), -win_at(at.ply + 1), 0};
        return (first_look){mine.touched ? -win_at(at.ply + 3) : 0,
                            theirs.touched ? win_at(at.ply + 2) : 0, safe};
    }
    if (mine.completing)
        return (first_look){win_at(at.ply + 1), win_at(at.ply + 1), 0};
    if (ttt_several(theirs.completing))
        return (first_look){-win_at(at.ply + 2), -win_at(at.ply + 2), 0};
    return (first_look){theirs.touched ? -win_at(at.ply + 4) : 0,
                        mine.touched ? win_at(at.ply + 3) : 0,
                        theirs.completing ? theirs.completing : live};
}

static int search(ttt_prover *prover, position at, int alpha, int beta)
{
    const ttt_bitboard *bitboard = &prover->bitboard;
    first_look known = look(bitboard, at);
    ttt_entry entry = {.key = {at.mine, at.theirs}, .kind = TTT_EXACT_ENTRY};
    if (known.low < known.high && known.low < beta && known.high > alpha) {
        ttt_bitboard_normalise(bitboard, entry.key);
        if (ttt_table_find(&prover->table, &entry)) {
            known.low = (int)entry.data[0] - TTT_SCORE_END;
            known.high = (int)entry.data[1] - TTT_SCORE_END;
        }
    }
    if (known.low == known.high || known.low >= beta)
        return known.low;
    if (known.high <= alpha || !ttt_budget_spend(prover->budget, NODE_COST))
        return known.high;
    alpha = alpha > known.low ? alpha : known.low;
    beta = beta < known.high ? beta : known.high;

    int weights[TTT_BITBOARD_SIZE] = {0};
    weigh_both(bitboard, at, weights);
    uint64_t nodes_before = prover->budget->nodes;
    int best = known.low;
    /* Once a move has failed, one that a teammate is on waits until no other is left. */
    ttt_team *team = prover->table.team;
    const ttt_bits all_moves = known.moves;
    ttt_bits waiting = 0;
    while ((known.moves | waiting) && best < beta) {
        bool gives_way = known.moves && known.moves != all_moves;
        ttt_bits move = ttt_take_heaviest(known.moves ? &known.moves : &waiting, weights);
        uint32_t hash = team ? ttt_table_hash(&entry) + (uint32_t)ttt_first(move) : 0;
        if (gives_way && ttt_is_claimed(team, hash)) {
            waiting |= move;
            continue;
        }
        ttt_claim(team, hash);
        int score = -search(prover, after(at, move), -beta, -(best > alpha ? best : alpha));
        ttt_release(team, hash);
        if (ttt_budget_spent(prover->budget))
            return 0;
        best = score > best ? score : best;
    }
    entry.data[0] = (unsigned)((best > alpha ? best : known.low) + TTT_SCORE_END);
    entry.data[1] = (unsigned)((best < beta ? best : known.high) + TTT_SCORE_END);
    entry.work = ttt_work(entry.work + prover->budget->nodes - nodes_before);
    ttt_table_store(&prover->table, &entry);
    return best;
}

static int score_of(ttt_prover *prover, position at, ttt_bits move, int alpha, int beta)
{
    const ttt_bitboard *bitboard = &prover->bitboard;
    if (survey(bitboard, at.ply % 2, at.mine, at.theirs).completing & move)
        return bitboard->misere ? -win_at(at.ply + 1) : win_at(at.ply + 1);
    return -search(prover, after(at, move), -beta, -alpha);
}

int ttt_alphabeta_score(ttt_prover *prover, int square, int alpha, int beta)
{
    return score_of(prover, (position){0, 0, 0}, ttt_bit_at(&prover->bitboard, square), alpha,
                    beta);
}

ttt_win_result ttt_alphabeta_win(ttt_prover *prover, ttt_win_query query)
{
    const ttt_bitboard *bitboard = &prover->bitboard;
    position at = {0, 0, 0};
    for (int i = 0; i < query.moves; i++)
        at = after(at, ttt_bit_at(bitboard, query.after[i]));
    int weights[TTT_BITBOARD_SIZE] = {0};
    weigh_both(bitboard, at, weights);
    /* The mover wins with a move that scores above 0, and the other unless one scores above -1. */
    bool of_mover = query.side == at.ply % 2;
    int bar = of_mover ? 0 : -1;
    for (ttt_bits moves = bitboard->all & ~(at.mine | at.theirs); moves;) {
        ttt_bits move = ttt_take_heaviest(&moves, weights);
        int score = score_of(prover, at, move, bar, bar + 1);
        if (ttt_budget_spent(prover->budget))
            return (ttt_win_result){TTT_UNDECIDED, TTT_NO_SQUARE};
        if (score > bar)
            return (ttt_win_result){of_mover ? TTT_CAN_WIN : TTT_CANNOT_WIN,
                                    bitboard->square_of[ttt_first(move)]};
    }
    return (ttt_win_result){of_mover ? TTT_CANNOT_WIN : TTT_CAN_WIN, TTT_NO_SQUARE};
}
