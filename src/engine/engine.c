#include "engine/engine.h"

#include <stdlib.h>

#include "engine/play/levels.h"

ttt_engine *ttt_engine_new(size_t memory)
{
    ttt_engine *engine = calloc(1, sizeof *engine);
    if (!engine || !ttt_table_open(&engine->prover.table, memory)) {
        free(engine);
        return NULL;
    }
    engine->prover.budget = &engine->budget;
    return engine;
}

void ttt_engine_free(ttt_engine *engine)
{
    if (engine)
        ttt_table_close(&engine->prover.table);
    free(engine);
}

void ttt_engine_set_interrupt(ttt_engine *engine, ttt_interrupt *interrupt, void *context)
{
    engine->budget.interrupt = interrupt;
    engine->budget.context = context;
}

uint64_t ttt_engine_nodes(const ttt_engine *engine)
{
    return engine->budget.nodes;
}

int ttt_engine_move(ttt_engine *engine, const ttt_board *board, ttt_level level, uint64_t seed)
{
    ttt_budget_start(&engine->budget, TTT_MOVE_NODES);
    if (board->status != TTT_ONGOING)
        return TTT_NO_SQUARE;

    ttt_random random = {seed};
    switch (level) {
    case TTT_EASY:
        return ttt_easy_move(board, &random);
    case TTT_MEDIUM:
        return ttt_medium_move(board, &random);
    case TTT_HARD:
        return ttt_hard_move(board, &engine->counts, &random);
    case TTT_EXPERT:
        break;
    }
    return ttt_expert_move(engine, board, &random);
}
