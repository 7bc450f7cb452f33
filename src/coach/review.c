#include "coach/review.h"

#include "coach/hint.h"
#include "engine/engine.h"
#include "engine/outcome.h"
#include "rules/game.h"

/* A whole review may take as long as this many of the expert's moves. On a wide board most
 * positions are never settled, so all that is allowed is used. */
enum { MOVES_WORTH = 8, WIDE_MOVES_WORTH = 2 };

static void find_sequel(ttt_engine *engine, ttt_board board, uint64_t nodes,
                        ttt_reviewed_move *reviewed)
{
    ttt_hint hint;
    while (board.status == TTT_ONGOING && reviewed->sequel_length < TTT_LONGEST_SEQUEL &&
           !engine->budget.interrupted) {
        ttt_find_hint(engine, &board, nodes, &hint);
        if (hint.estimate)
            return;
        reviewed->sequel[reviewed->sequel_length++] = (unsigned char)hint.reason.square;
        if (hint.outcome.plies == 0 || hint.outcome.plies > TTT_LONGEST_SEQUEL)
            return;
        board = ttt_board_after(&board, hint.reason.square);
    }
}

/* `after` is what the later moves have shown, which can be more than one analysis proves. */
static void judge(ttt_engine *engine, const ttt_board *board, int played, ttt_value after,
                  uint64_t nodes, ttt_reviewed_move *reviewed)
{
    ttt_outcome moves[TTT_MAX_SQUARES];
    reviewed->before = ttt_engine_analyze(engine, board, nodes, moves).value;
    if (after != TTT_UNKNOWN)
        moves[played].value = after;
    reviewed->after = moves[played].value;

    ttt_squares free_squares = ttt_free_squares(board);
    ttt_value highest = TTT_UNKNOWN;
    reviewed->complete = true;
    for (int i = 0; i < free_squares.count; i++) {
        ttt_value value = moves[free_squares.at[i]].value;
        reviewed->complete &= value != TTT_UNKNOWN;
        highest = value > highest ? value : highest;
    }
    if (reviewed->complete || highest == TTT_WIN)
        reviewed->before = highest;
    for (int i = 0; i < free_squares.count && reviewed->before != TTT_UNKNOWN; i++)
        if (moves[free_squares.at[i]].value == reviewed->before)
            ttt_squares_add(&reviewed->best, free_squares.at[i]);
    if (ttt_is_mistake(reviewed) || ttt_is_suspect(reviewed))
        find_sequel(engine, ttt_board_after(board, played), nodes, reviewed);
}

void ttt_review_game(ttt_engine *engine, const ttt_rules *rules, const ttt_squares *moves,
                     ttt_review *review)
{
    review->count = moves->count;
    ttt_board empty = ttt_empty_board(rules);
    uint64_t nodes = TTT_MOVE_NODES * (ttt_fits_bitboard(&empty) ? MOVES_WORTH : WIDE_MOVES_WORTH) /
                     (uint64_t)(moves->count > MOVES_WORTH ? moves->count : MOVES_WORTH);
    ttt_value after = TTT_UNKNOWN;
    engine->budget.interrupted = false;
    for (int move = moves->count - 1; move >= 0; move--) {
        ttt_reviewed_move *reviewed = &review->moves[move];
        *reviewed = (ttt_reviewed_move){.before = TTT_UNKNOWN, .after = TTT_UNKNOWN};
        ttt_board board = ttt_replay(rules, moves, move);
        if (!engine->budget.interrupted)
            judge(engine, &board, moves->at[move], after, nodes, reviewed);
        after = ttt_opposite(reviewed->before);
    }
}

int ttt_next_mistake(const ttt_review *review, int from)
{
    for (int move = from; move < review->count; move++)
        if (ttt_is_mistake(&review->moves[move]))
            return move;
    return -1;
}
