/* What the searches that prove things share. */
#ifndef TTT_PROOF_PROVER_H
#define TTT_PROOF_PROVER_H

#include "proof/bitboard.h"
#include "proof/budget.h"
#include "proof/transposition.h"

enum { TTT_PASS = UINT8_MAX }; /* in place of a square, where an extra mark never hurts */

/* Each answers one kind of question: can this side force a win? */
typedef struct {
    int side;  /* 0 for the side to move, 1 for the other */
    int moves; /* to assume first, none of which completes a line; they may be passes */
    const unsigned char *after;
} ttt_win_query;

typedef enum {
    TTT_UNDECIDED, /* the budget ran out */
    TTT_CAN_WIN,
    TTT_CANNOT_WIN,
    TTT_OUT_OF_REACH, /* and no budget would help */
} ttt_proof_status;

typedef struct {
    ttt_proof_status answer;
    int square; /* for whoever is then to move: how to get its way, or else a defence worth showing.
                 * It may be TTT_NO_SQUARE where any move will do. */
} ttt_win_result;

/* Kinds of table entry. All but the first have the attacking side added: a key leaves out the marks
 * that were there at the start, so it stands for different lines for each side. */
enum {
    TTT_EXACT_ENTRY = 1,
    TTT_MAKER_BREAKER_ENTRY = 2,
    TTT_ATTACK_ENTRY = 4,
    TTT_DEFENCE_ENTRY = 6
};

/* Each of these saves work and changes no answer. The tests and the benchmark turn them off one
 * at a time, to show both. */
typedef enum {
    TTT_SYMMETRY,
    TTT_DOMINATION,
    TTT_CHAINS,
    TTT_ZONES,
    TTT_MAKER_BREAKER,
    TTT_PAIRING,
    TTT_REDUCTIONS,
    TTT_STEALING,
    TTT_SHORTCUTS
} ttt_shortcut;

typedef struct {
    ttt_budget *budget;
    ttt_table table;
    ttt_bitboard bitboard;
    unsigned attacker; /* the side that is being asked about */
    unsigned without;  /* a bit for each shortcut that is off */
    bool gives_way;    /* Breaker's search leaves the next position to a teammate who is there */
    bool always_large; /* even on small boards, so that tests can compare the two searches */
} ttt_prover;

static inline bool ttt_uses(const ttt_prover *prover, ttt_shortcut shortcut)
{
    return !(prover->without >> shortcut & 1);
}

/* Forgets the last position, so that no answer depends on an earlier question. */
static inline void ttt_prover_load(ttt_prover *prover, const ttt_board *board)
{
    ttt_bitboard_load(&prover->bitboard, board);
    if (!ttt_uses(prover, TTT_SYMMETRY))
        prover->bitboard.symmetries = 1;
    ttt_table_clear(&prover->table, TTT_BITBOARD_ENTRIES);
}

/* Takes the heaviest member out of `moves`, which must not be empty. */
static inline ttt_bits ttt_take_heaviest(ttt_bits *moves, const int weights[TTT_BITBOARD_SIZE])
{
    int best = ttt_first(*moves);
    for (ttt_bits left = *moves; left; left &= left - 1)
        best = weights[ttt_first(left)] > weights[best] ? ttt_first(left) : best;
    *moves &= ~ttt_bit(best);
    return ttt_bit(best);
}

#endif
