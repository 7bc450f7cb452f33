/* The inside of an engine: a budget, and the working space of each search. */
#ifndef TTT_ENGINE_ENGINE_H
#define TTT_ENGINE_ENGINE_H

#include "engine/budget.h"
#include "engine/line_counts.h"
#include "engine/proof/minimax3x3.h"
#include "engine/proof/prover.h"
#include "engine/proof/threat_space.h"
#include "engine/random.h"

struct ttt_engine {
    ttt_budget budget;
    uint64_t move_nodes;
    ttt_minimax3x3 minimax3x3;
    ttt_line_counts counts;
    ttt_dead_ends dead_ends;
    ttt_prover prover;
};

#endif
