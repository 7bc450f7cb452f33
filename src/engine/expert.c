/* The expert: exact on 3x3, and a look-ahead elsewhere. */
#include "engine/engine.h"
#include "engine/levels.h"
#include "engine/lookahead.h"

static void shuffle(ttt_squares *squares, ttt_random *random)
{
    for (int i = squares->count - 1; i > 0; i--) {
        int other = ttt_random_below(random, i + 1);
        unsigned char square = squares->at[i];
        squares->at[i] = squares->at[other];
        squares->at[other] = square;
    }
}

int ttt_expert_move(ttt_engine *engine, const ttt_board *board, ttt_random *random)
{
    if (ttt_is_3x3(&board->rules)) {
        ttt_squares best = ttt_noughts_best_traps(&engine->noughts, board);
        return ttt_random_square(random, &best);
    }
    ttt_squares moves = ttt_sensible_moves(board);
    shuffle(&moves, random);
    ttt_field_load(&engine->field, board);
    ttt_look_ahead(&engine->field, &engine->budget, &moves);
    return moves.at[0];
}
