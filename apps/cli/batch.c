#include "cli/batch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <tictactoe/position.h>

#include "cli/files.h"
#include "host/streams.h"
#include "rules/game.h"

typedef struct {
    source from; /* first, for source_report */
    batch *b;
    position_answer *answer;
    int games;
    ttt_board after_moves;
} job;

static bool answer_one(void *context, long line, const ttt_board *board)
{
    job *j = context;
    batch *b = j->b;
    ttt_problem problem;
    b->within = limit_from_now(b->opts->nodes, b->opts->seconds);
    limit_engine(b->engine, &b->within);
    if (j->answer(b, board, &problem)) {
        print(&b->out);
        b->answered++;
    } else {
        source_error(&j->from, line, problem.text);
    }
    return !b->halted;
}

static void take_moves(void *context, const ttt_record *record)
{
    job *j = context;
    const ttt_game *game = &record->game;
    j->after_moves = ttt_replay(&game->setup.rules, &game->moves, game->moves.count);
    j->games++;
}

/* With no moves at all, it is the empty board. */
static void answer_moves(job *j)
{
    const options *opts = j->b->opts;
    ttt_setup base = ttt_default_setup();
    apply_flags(opts, &base);
    j->after_moves = ttt_empty_board(&base.rules);
    read_games(&j->from, opts, &base, take_moves);
    if (j->from.failed)
        return;
    if (j->games == 1 || ttt_is_silent(opts->moves))
        answer_one(j, 0, &j->after_moves);
    else
        source_error(&j->from, 0,
                     j->games ? "--moves takes one game" : "that is not a list of moves");
}

size_t table_memory(const options *opts)
{
    const size_t rest = (size_t)4 << 20;
    size_t all = (size_t)opts->memory_mib << 20;
    return all > rest ? all - rest : all / 8;
}

int run_batch(const options *opts, position_answer *answer)
{
    job j = {.answer = answer};
    char empty[TTT_POSITION_SIZE];
    const char *operand = opts->operand_count > 0 ? opts->operands[0] : NULL;
    if (opts->file || (operand && strcmp(operand, "-") == 0)) {
        if (!source_open(&j.from, opts->file ? opts->file : operand, opts->encoding, opts->json))
            return EXIT_FAILURE;
    } else if (operand || opts->moves) {
        source_of_text(&j.from, operand ? operand : opts->moves, opts->json);
    } else {
        if (input_is_piped_in())
            report("this is for the empty board: to read standard input, give --file -");
        ttt_setup setup = ttt_default_setup();
        apply_flags(opts, &setup);
        ttt_board board = ttt_empty_board(&setup.rules);
        source_of_text(&j.from, ttt_position_write(&board, empty), opts->json);
    }

    batch b = {.opts = opts,
               .engine = must_have(ttt_engine_new(table_memory(opts))),
               .random = {opts->seed}};
    j.b = &b;
    if (opts->moves)
        answer_moves(&j);
    else
        read_boards(&j.from, opts, answer_one);
    ttt_engine_free(b.engine);
    ttt_text_free(&b.out);
    int status = source_close(
        &j.from, b.answered > 0 ? NULL : "there is no board in the input; see --format");
    if (status != EXIT_SUCCESS && operand && access(operand, F_OK) == 0)
        report("to read the file %s, put --file before it", operand);
    return b.failed ? EXIT_FAILURE : status;
}
