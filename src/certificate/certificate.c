#include "certificate/certificate.h"

#include <stdio.h>
#include <stdlib.h>

#include <tictactoe/position.h>

#include "certificate/strategy.h"

static void write_line(ttt_pen *pen, const char *key, const char *value)
{
    ttt_pen_end_line(pen);
    ttt_pen_word(pen, key);
    ttt_pen_word(pen, value);
    ttt_pen_end_line(pen);
}

static void write_claim(ttt_pen *pen, const ttt_board *board, ttt_value value)
{
    char text[TTT_POSITION_SIZE];
    write_line(pen, "tictactoe-proof", "1");
    write_line(pen, "size", ttt_size_name(&board->rules).text);
    snprintf(text, sizeof text, "%d", board->rules.line);
    write_line(pen, "line", text);
    write_line(pen, "misere", board->rules.misere ? "yes" : "no");
    write_line(pen, "position", ttt_position_write(board, text));
    write_line(pen, "turn", ttt_mark_names[ttt_board_turn(board)]);
    write_line(pen, "value", ttt_value_name(value));
}

static void start_proof(ttt_strategy_writer *w, ttt_mark prover)
{
    write_line(&w->pen, "for", ttt_mark_names[prover]);
    w->prover = ttt_side_of(prover);
}

static void write_proofs(ttt_strategy_writer *w, const ttt_board *board, ttt_value value)
{
    ttt_mark mover = ttt_board_turn(board);
    w->must_win = value != TTT_DRAW;
    start_proof(w, value == TTT_WIN ? mover : ttt_other(mover));
    ttt_write_strategy(w);
    if (value == TTT_DRAW) {
        start_proof(w, mover);
        if (!board->rules.misere && ttt_is_even(&w->at))
            ttt_pen_word(&w->pen, "steal");
        else
            ttt_write_strategy(w);
    }
    ttt_pen_end_line(&w->pen);
    ttt_pen_word(&w->pen, "end");
    ttt_pen_end_line(&w->pen);
}

static ttt_certificate_status write_all(ttt_strategy_writer *w, const ttt_board *board,
                                        ttt_value value)
{
    w->planner.prover = &w->engine->prover;
    w->planner.rules = &board->rules;
    w->planner.pen = &w->pen;
    ttt_table_clear(&w->planner.written, TTT_BITBOARD_ENTRIES);
    ttt_positions_start(&w->at, board);
    write_claim(&w->pen, board, value);
    write_proofs(w, board, value);
    ttt_pen_flush(&w->pen);
    return w->pen.refused                         ? TTT_CERTIFICATE_REFUSED
           : !w->failed                           ? TTT_CERTIFIED
           : ttt_budget_spent(&w->engine->budget) ? TTT_CERTIFICATE_INTERRUPTED
                                                  : TTT_CERTIFICATE_UNFOUNDED;
}

ttt_certificate_status ttt_write_certificate(ttt_engine *engine, const ttt_board *board,
                                             ttt_value value, size_t memory, ttt_sink *sink,
                                             void *context)
{
    ttt_strategy_writer *w = calloc(1, sizeof *w);
    if (!w)
        return TTT_CERTIFICATE_NO_MEMORY;
    w->engine = engine;
    ttt_pen_start(&w->pen, &board->rules, sink, context);
    ttt_certificate_status status = TTT_CERTIFICATE_NO_MEMORY;
    if (ttt_table_open(&w->at.kept, memory / 2) && ttt_table_open(&w->planner.written, memory / 2))
        status = write_all(w, board, value);
    ttt_table_close(&w->at.kept);
    ttt_table_close(&w->planner.written);
    free(w);
    return status;
}
