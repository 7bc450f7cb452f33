/* The inside of an engine: a budget, and the working space of each search. */
#ifndef TTT_ENGINE_ENGINE_H
#define TTT_ENGINE_ENGINE_H

#include "engine/budget.h"
#include "engine/field.h"
#include "engine/noughts.h"
#include "engine/proof/prover.h"
#include "engine/random.h"

/* With this many free squares or fewer, the whole tree is searched, whatever the budget. */
enum { TTT_EXACT_SQUARES = 16 };

struct ttt_engine {
    ttt_budget budget;
    ttt_noughts noughts;
    ttt_field field;
    ttt_prover prover;
};

/* Needs a game that is not over, and spends from the budget as it stands. */
int ttt_expert_move(ttt_engine *engine, const ttt_board *board, ttt_random *random);

#endif
