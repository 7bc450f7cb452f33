#include "play/ladder.h"

#include "play/intuition.h"
#include "play/opinion.h"
#include "rules/bits.h"

/* Set by the matches of `make bench ONLY=steps`. */
static const struct {
    int nodes, looseness;
} steps[TTT_STEPS - 1] = {
    {0, 100}, {0, 74},  {0, 54},   {0, 24},    {6, 8},      {55, 0},
    {220, 0}, {850, 0}, {3300, 0}, {13000, 0}, {120000, 0},
};

int ttt_step_move(ttt_engine *engine, const ttt_board *board, int step, ttt_random *random)
{
    int nodes = steps[step - 1].nodes;
    int most = ttt_is_opening(board) ? ttt_opening_choices(board) : 1 + ttt_doublings(nodes);
    engine->budget.limit = TTT_NO_LIMIT;
    ttt_squares moves = ttt_noticed_moves(engine, board, steps[step - 1].looseness, most, random);
    /* The nodes vary, or a game that beat it once would nearly always do so again. */
    if (moves.count > 1 && nodes > 0) {
        int varied = nodes / 2 + ttt_random_below(random, nodes);
        ttt_form_opinion(engine, board, (uint64_t)varied, &moves);
    }
    return moves.at[0];
}
