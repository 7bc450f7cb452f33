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
    ttt_minimax3x3 minimax3x3;
    ttt_line_counts counts;
    ttt_dead_ends dead_ends;
    ttt_prover prover;
};

/* Needs a game that is not over, and spends from the budget as it stands. */
int ttt_expert_move(ttt_engine *engine, const ttt_board *board, ttt_random *random);

/* With so few free squares the whole tree can be searched, whatever the budget. */
static inline bool ttt_is_small(const ttt_board *board)
{
    return ttt_area(&board->rules) - board->filled <= 16;
}

/* As ttt_engine_analyze, for a small board whose game is not over. It sets only free squares. */
ttt_outcome ttt_analyze_exactly(ttt_engine *engine, const ttt_board *board, ttt_outcome *moves);

#endif
