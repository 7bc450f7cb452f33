/* The outcome of every move. */
#include "engine/engine.h"
#include "engine/outcome.h"
#include "engine/proof/exact.h"

static ttt_outcome analyze_exactly(ttt_engine *engine, const ttt_board *board,
                                   const ttt_squares *open, ttt_outcome *moves)
{
    bool noughts = ttt_is_3x3(&board->rules);
    if (!noughts)
        ttt_prover_load(&engine->prover, board);
    engine->budget.limit = TTT_NO_LIMIT;
    int best = -TTT_SCORE_END;
    for (int i = 0; i < open->count; i++) {
        int square = open->at[i];
        int score = noughts
                        ? ttt_noughts_score(&engine->noughts, board, square)
                        : ttt_exact_score(&engine->prover, square, -TTT_SCORE_END, TTT_SCORE_END);
        if (engine->budget.interrupted)
            return (ttt_outcome){TTT_UNKNOWN, 0};
        moves[square] = ttt_outcome_of_score(score);
        best = score > best ? score : best;
    }
    return ttt_outcome_of_score(best);
}

ttt_outcome ttt_engine_analyze(ttt_engine *engine, const ttt_board *board, uint64_t max_nodes,
                               ttt_outcome *moves)
{
    ttt_budget_start(&engine->budget, max_nodes);
    for (int square = 0; square < ttt_area(&board->rules); square++)
        moves[square] = (ttt_outcome){TTT_UNKNOWN, 0};
    ttt_squares open = ttt_free_squares(board);
    if (board->status != TTT_ONGOING || open.count > TTT_EXACT_SQUARES)
        return (ttt_outcome){TTT_UNKNOWN, 0};
    return analyze_exactly(engine, board, &open, moves);
}
