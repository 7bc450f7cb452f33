#include "engine/play/expert.h"

#include "engine/outcome.h"
#include "engine/play/lookahead.h"
#include "engine/proof/analysis.h"
#include "engine/proof/bounds.h"
#include "engine/sensible.h"

/* The shares of the budget, a quarter to look ahead and half the rest for the position's own
 * value, are untuned choices. */
static void put_in_order_of_liking(ttt_engine *engine, const ttt_board *board, ttt_squares *moves,
                                   ttt_random *random)
{
    for (int i = moves->count - 1; i > 0; i--) {
        int other = ttt_random_below(random, i + 1);
        unsigned char square = moves->at[i];
        moves->at[i] = moves->at[other];
        moves->at[other] = square;
    }
    uint64_t limit = ttt_budget_allow(&engine->budget, ttt_budget_left(&engine->budget) / 4);
    ttt_line_counts_load(&engine->counts, board);
    ttt_look_ahead(&engine->counts, &engine->budget, moves);
    engine->budget.limit = limit;
}

static int first_of_the_best(ttt_engine *engine, const ttt_board *board, const ttt_squares *moves)
{
    ttt_outcome outcomes[TTT_MAX_SQUARES];
    ttt_outcome best = ttt_analyze_exactly(engine, board, outcomes);
    for (int i = 0; i < moves->count && best.value != TTT_UNKNOWN; i++)
        if (ttt_same_outcome(outcomes[moves->at[i]], best))
            return moves->at[i];
    return moves->at[0];
}

static int first_that_stands(ttt_bounds *bounds, const ttt_squares *moves)
{
    const ttt_budget *budget = &bounds->engine->budget;
    ttt_value_whole(bounds, ttt_budget_left(budget) / 2);
    if (bounds->whole.low == TTT_WIN)
        return bounds->best;

    /* If all lose, the loss that was hardest to prove is the likeliest to be missed. */
    int toughest = moves->at[0];
    uint64_t most_nodes = 0;
    for (int i = 0; i < moves->count; i++) {
        int square = moves->at[i];
        uint64_t nodes_before = budget->nodes;
        ttt_ask_if_move_loses(bounds, square, ttt_budget_left(budget));
        const ttt_range *range = &bounds->moves[square];
        if (range->high != TTT_LOSS)
            return range->low >= bounds->whole.low ? square : bounds->best;
        if (budget->nodes - nodes_before > most_nodes) {
            most_nodes = budget->nodes - nodes_before;
            toughest = square;
        }
    }
    return toughest;
}

static int choose_by_proofs(ttt_engine *engine, const ttt_board *board, const ttt_squares *moves)
{
    ttt_bounds bounds;
    ttt_bounds_start(&bounds, engine, board);
    int square = first_that_stands(&bounds, moves);
    if (bounds.moves[square].low < bounds.whole.high)
        ttt_bounds_give_up(&bounds);
    return square;
}

int ttt_expert_move(ttt_engine *engine, const ttt_board *board, ttt_random *random)
{
    if (ttt_is_3x3(&board->rules)) {
        ttt_squares best = ttt_minimax3x3_best_traps(&engine->minimax3x3, board);
        return ttt_random_square(random, &best);
    }
    ttt_squares moves = ttt_sensible_moves(board);
    if (moves.count == 1)
        return moves.at[0];
    put_in_order_of_liking(engine, board, &moves, random);
    return ttt_is_small(board) ? first_of_the_best(engine, board, &moves)
                               : choose_by_proofs(engine, board, &moves);
}
