/* What the searches that prove things share. */
#ifndef TTT_ENGINE_PROOF_PROVER_H
#define TTT_ENGINE_PROOF_PROVER_H

#include "engine/budget.h"
#include "engine/proof/arena.h"
#include "engine/proof/table.h"

/* Kinds of table entry. */
enum { TTT_EXACT_ENTRY = 1 };

typedef struct {
    ttt_budget *budget;
    ttt_table table;
    ttt_arena arena;
} ttt_prover;

/* Forgets the last position, so that no answer depends on an earlier question. */
static inline void ttt_prover_load(ttt_prover *prover, const ttt_board *board)
{
    ttt_arena_load(&prover->arena, board);
    ttt_table_clear(&prover->table);
}

/* Takes the heaviest member out of `moves`, which must not be empty. */
static inline ttt_bits ttt_take_heaviest(ttt_bits *moves, const int weights[TTT_ARENA_SIZE])
{
    int best = ttt_first(*moves);
    for (ttt_bits left = *moves; left; left &= left - 1)
        best = weights[ttt_first(left)] > weights[best] ? ttt_first(left) : best;
    *moves &= ~ttt_bit(best);
    return ttt_bit(best);
}

/* A line's share of the Erdős–Selfridge potential: it doubles with each mark. */
enum { TTT_FULL_WEIGHT = 1 << 16 };

static inline int ttt_line_weight(ttt_bits lacking)
{
    return TTT_FULL_WEIGHT >> ttt_count(lacking);
}

#endif
