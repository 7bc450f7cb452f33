/* The inside of an engine: a budget, and the working space of each search. */
#ifndef TTT_PROOF_ENGINE_H
#define TTT_PROOF_ENGINE_H

#include "eval/line_counts.h"
#include "eval/network.h"
#include "proof/budget.h"
#include "proof/large_dfpn.h"
#include "proof/minimax3x3.h"
#include "proof/prover.h"
#include "rules/random.h"

struct ttt_engine {
    void *allocation; /* within which it is aligned */
    ttt_budget budget;
    uint64_t move_nodes;
    ttt_minimax3x3 minimax3x3;
    ttt_line_counts counts;
    ttt_prover prover;
    ttt_patterns patterns;
    ttt_network network;
    ttt_large_prover large;
    /* What the solver has loaded. It holds until the table's generation moves on. */
    ttt_board loaded;
    uint64_t loaded_generation;
    bool fits_bitboard;
};

/* Laid out on first use, which a game on 3x3 never comes to. */
static inline const ttt_network *ttt_network_of(ttt_engine *engine)
{
    if (!engine->network.weights)
        ttt_network_load(&engine->network, &ttt_tuned_weights);
    return &engine->network;
}

static inline ttt_large_progress ttt_progress_of(const ttt_engine *engine)
{
    return engine->fits_bitboard ? (ttt_large_progress){0} : engine->large.progress;
}

/* Loads the patterns for other work than the solver's, which must then start afresh. */
static inline void ttt_borrow_patterns(ttt_engine *engine, const ttt_board *board)
{
    engine->prover.table.generation++;
    ttt_patterns_load(&engine->patterns, board);
}

#endif
