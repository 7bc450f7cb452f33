#include "engine/proof/bounds.h"

#include <string.h>

#include "engine/play/levels.h"
#include "engine/proof/alphabeta.h"
#include "engine/proof/dfpn.h"

enum { FIRST_ROUND_NODES = 512 };

void ttt_bounds_start(ttt_bounds *inquiry, ttt_engine *engine, const ttt_board *board)
{
    ttt_squares open = ttt_free_squares(board);
    inquiry->engine = engine;
    inquiry->board = board;
    inquiry->in_arena = open.count <= TTT_BITBOARD_SIZE;
    inquiry->whole = (ttt_range){.low = TTT_LOSS, .high = TTT_WIN};
    inquiry->best = ttt_sensible_moves(board).at[0];
    for (int i = 0; i < open.count; i++) {
        ttt_range *move = &inquiry->moves[open.at[i]];
        *move = inquiry->whole;
        if (ttt_completes(board, open.at[i], ttt_board_turn(board)))
            move->low = move->high = board->rules.misere ? TTT_LOSS : TTT_WIN;
    }
    if (inquiry->in_arena) {
        ttt_prover_load(&engine->prover, board);
    } else {
        ttt_line_counts_load(&engine->counts, board);
        memset(&engine->dead_ends, 0, sizeof engine->dead_ends);
    }
}

static ttt_win_result search(const ttt_bounds *inquiry, ttt_win_query question)
{
    ttt_engine *engine = inquiry->engine;
    if (inquiry->board->rules.misere)
        return inquiry->in_arena ? ttt_alphabeta_win(&engine->prover, question)
                                 : (ttt_win_result){TTT_OUT_OF_REACH, TTT_NO_SQUARE};
    return inquiry->in_arena ? ttt_dfpn_win(&engine->prover, question)
                             : ttt_threat_space_win(&engine->counts, &engine->dead_ends,
                                                    &engine->budget, question);
}

/* Strategy stealing: where both sides have the same lines, whatever would win for the second player
 * would win for the first, since an extra mark never hurts. */
static bool is_even(const ttt_bounds *inquiry)
{
    const ttt_prover *prover = &inquiry->engine->prover;
    const ttt_live_lines *lines = prover->bitboard.lines;
    return inquiry->in_arena && !inquiry->board->rules.misere && ttt_uses(prover, TTT_STEALING) &&
           lines[0].count == lines[1].count &&
           memcmp(lines[0].at, lines[1].at, sizeof *lines->at * (size_t)lines->count) == 0;
}

/* No move is worth more than the position, and the position is worth what its best move is. */
static void draw_conclusions(ttt_bounds *inquiry)
{
    ttt_range *whole = &inquiry->whole;
    bool all_draw = whole->high == TTT_DRAW && is_even(inquiry);
    ttt_value highest = TTT_LOSS;
    for (int square = 0; square < ttt_area(&inquiry->board->rules); square++) {
        ttt_range *move = &inquiry->moves[square];
        if (inquiry->board->marks[square] != TTT_NOBODY)
            continue;
        move->high = move->high < whole->high ? move->high : whole->high;
        move->low = all_draw ? TTT_DRAW : move->low;
        highest = move->high > highest ? move->high : highest;
        if (move->low > whole->low) {
            whole->low = move->low;
            inquiry->best = square;
        }
    }
    whole->high = highest;
}

/* Returns whether more nodes could tell more. */
static bool ask(ttt_bounds *inquiry, ttt_win_query question, uint64_t nodes)
{
    ttt_budget *budget = &inquiry->engine->budget;
    bool whole = question.after == TTT_NO_SQUARE;
    ttt_range *range = whole ? &inquiry->whole : &inquiry->moves[question.after];
    bool open = question.side == 0 ? range->high == TTT_WIN : range->low == TTT_LOSS;
    if (!open || range->low == range->high || range->out_of_reach[question.side] ||
        ttt_budget_spent(budget))
        return false;

    uint64_t limit = ttt_budget_allow(budget, nodes);
    ttt_win_result found = search(inquiry, question);
    budget->limit = limit;
    range->out_of_reach[question.side] = found.answer == TTT_OUT_OF_REACH;
    if (found.answer != TTT_CAN_WIN && found.answer != TTT_CANNOT_WIN)
        return found.answer == TTT_UNDECIDED;

    bool can_win = found.answer == TTT_CAN_WIN;
    if (can_win == (question.side == 0))
        inquiry->moves[whole ? found.square : question.after].low = can_win ? TTT_WIN : TTT_DRAW;
    else
        range->high = can_win ? TTT_LOSS : TTT_DRAW;
    draw_conclusions(inquiry);
    return false;
}

/* Nobody knows beforehand which question is the easy one, so all take turns, with ever more nodes.
 */
static void ask_in_turn(ttt_bounds *inquiry, const ttt_win_query *questions, int count,
                        uint64_t nodes)
{
    ttt_budget *budget = &inquiry->engine->budget;
    uint64_t limit = ttt_budget_allow(budget, nodes);
    draw_conclusions(inquiry);
    bool go_on = true;
    for (uint64_t round = FIRST_ROUND_NODES; go_on; round *= 2) {
        go_on = false;
        for (int i = 0; i < count; i++)
            go_on |= ask(inquiry, questions[i], round);
    }
    budget->limit = limit;
}

void ttt_value_whole(ttt_bounds *inquiry, uint64_t nodes)
{
    const ttt_win_query questions[] = {{0, TTT_NO_SQUARE}, {1, TTT_NO_SQUARE}};
    ask_in_turn(inquiry, questions, is_even(inquiry) ? 1 : 2, nodes);
}

void ttt_value_moves(ttt_bounds *inquiry, uint64_t nodes)
{
    ttt_win_query questions[2 * TTT_MAX_SQUARES];
    ttt_squares open = ttt_free_squares(inquiry->board);
    for (int i = 0; i < 2 * open.count; i++)
        questions[i] = (ttt_win_query){1 - i % 2, open.at[i / 2]};
    ask_in_turn(inquiry, questions, 2 * open.count, nodes);
}

void ttt_ask_if_move_loses(ttt_bounds *inquiry, int square, uint64_t nodes)
{
    ask_in_turn(inquiry, &(ttt_win_query){1, square}, 1, nodes);
}
