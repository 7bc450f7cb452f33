/* tictactoe solve */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <tictactoe/tictactoe.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/proof_file.h"
#include "formats/json.h"
#include "formats/names.h"
#include "host/clock.h"
#include "host/streams.h"
#include "host/team.h"
#include "messages/sentences.h"
#include "proof/analysis.h"

static volatile sig_atomic_t stop_asked;

typedef struct {
    double start;
    batch *b;
    const ttt_board *board;
    progress shown;
    bool is_writing;
    uint64_t bytes; /* of the certificate so far */
} watch;

static void ask_to_stop(int signal_number)
{
    (void)signal_number;
    stop_asked = 1;
}

static void show_progress(watch *w, uint64_t nodes)
{
    ttt_text line = {0};
    ttt_large_progress made = ttt_progress_of(w->b->engine);
    if (w->is_writing)
        ttt_addf(&line, "Writing the proof: %.0f MB", (double)w->bytes / 1e6);
    else
        ttt_addf(&line, "Solving: %.1f million nodes", (double)nodes / 1e6);
    ttt_addf(&line, " in %.0f s.", seconds_now() - w->start);
    if (!w->is_writing && made.defences > 0)
        ttt_addf(&line, " %d repl%s to %s left.", made.defences, made.defences == 1 ? "y" : "ies",
                 ttt_square_label(&w->board->rules, made.move).text);
    ttt_add(&line, " Ctrl-C gives up.");
    progress_show(&w->shown, ttt_string(&line));
    ttt_text_free(&line);
}

static bool should_stop(void *context, uint64_t nodes)
{
    watch *w = context;
    if (progress_is_due(&w->shown))
        show_progress(w, nodes);
    return stop_asked || limit_is_past(&w->b->within, nodes);
}

typedef struct {
    ttt_value value;
    int best;
    uint64_t nodes;
    double seconds;
    ttt_squares pv; /* of a win or a loss, unless the time ran out or Ctrl-C came first */
    enum { TIME, INTERRUPTED, OUT_OF_REACH } why_unknown;
} solution;

static const char *const why_unknown_words[] = {"time ran out", "the search was stopped",
                                                "misere needs 64 free squares or fewer"};

/* More threads than cores would only wait on each other. */
static int threads_to_use(const options *opts)
{
    long cores = opts->threads > 1 ? sysconf(_SC_NPROCESSORS_ONLN) : 1;
    return cores > 0 && (uint64_t)cores < opts->threads ? (int)cores : (int)opts->threads;
}

static solution find_solution(const watch *w)
{
    ttt_engine *engine = w->b->engine;
    solution found;
    found.value = solve_in_team(engine, w->board, threads_to_use(w->b->opts), &found.best);
    found.why_unknown = ttt_engine_stop_reason(engine) == TTT_STOP_OUT_OF_REACH ? OUT_OF_REACH
                        : stop_asked                                            ? INTERRUPTED
                                                                                : TIME;
    if ((found.value != TTT_WIN && found.value != TTT_LOSS) ||
        !ttt_find_pv(engine, w->board, found.value, found.best, &found.pv))
        found.pv.count = 0;
    found.nodes = ttt_engine_nodes(engine);
    found.seconds = seconds_now() - w->start;
    return found;
}

/* Lets a signal end the work in good order, unless it was to be ignored. Returns what to put back.
 */
static struct sigaction catch_signal(int number)
{
    struct sigaction catching = {.sa_handler = ask_to_stop, .sa_flags = SA_RESTART};
    struct sigaction before = {.sa_handler = SIG_DFL};
    sigemptyset(&catching.sa_mask);
    if (sigaction(number, NULL, &before) == 0 && (number == SIGINT || before.sa_handler != SIG_IGN))
        sigaction(number, &catching, NULL);
    return before;
}

/* Returns NULL, or else why there is no certificate. */
static const char *certify(watch *w, const solution *found)
{
    const options *opts = w->b->opts;
    if (w->board->status != TTT_ONGOING)
        return "the game is over";
    if (found->value == TTT_UNKNOWN)
        return why_unknown_words[found->why_unknown];
    /* A signal must not leave half a file behind; but a stream may wait for ever on its reader, so
     * there it should end the program. */
    struct sigaction on_termination = catch_signal(SIGTERM);
    struct sigaction on_hangup = catch_signal(SIGHUP);
    if (target_of(opts->proof) != TO_A_FILE) {
        sigaction(SIGTERM, &on_termination, NULL);
        sigaction(SIGHUP, &on_hangup, NULL);
        signal(SIGINT, SIG_DFL);
    }
    w->is_writing = true;
    const char *failure = write_proof(opts->proof, w->b->engine, w->board, found->value,
                                      table_memory(opts), &w->bytes);
    sigaction(SIGTERM, &on_termination, NULL);
    sigaction(SIGHUP, &on_hangup, NULL);
    bool is_late = w->b->engine->budget.interrupted && !stop_asked;
    return failure && is_late ? "time ran out while it was being written" : failure;
}

static void write_json(ttt_text *out, const ttt_board *board, const solution *found)
{
    ttt_json_open(out, NULL, '{');
    ttt_json_value_of(out, board, found->value);
    ttt_json_square(out, "best", found->best);
    static const char *const reasons[] = {"time", "interrupted", "out_of_reach"};
    if (found->pv.count > 0)
        ttt_json_squares(out, "sequel", &found->pv);
    if (found->value == TTT_UNKNOWN && board->status == TTT_ONGOING)
        ttt_json_string(out, "reason", reasons[found->why_unknown]);
    ttt_json_rules(out, &board->rules);
    ttt_json_string(out, "version", TTT_VERSION);
    ttt_json_number(out, "nodes", found->nodes);
    ttt_json_key(out, "seconds");
    ttt_addf(out, "%.6f}\n", found->seconds);
}

/* The value is the first word, for scripts that want no more. */
static void write_text(ttt_text *out, const ttt_board *board, const solution *found)
{
    if (board->status != TTT_ONGOING) {
        ttt_say_result(out, board);
        ttt_add(out, "\n");
        return;
    }
    ttt_addf(out, "%s for %s", ttt_value_name(found->value), ttt_mark_names[ttt_board_turn(board)]);
    if (found->value == TTT_UNKNOWN)
        ttt_addf(out, ": %s", why_unknown_words[found->why_unknown]);
    else if (found->value == TTT_LOSS)
        ttt_add(out, ", whatever is played");
    else
        ttt_addf(out, ", by playing %s", ttt_square_label(&board->rules, found->best).text);
    ttt_add(out, " (");
    ttt_say_rules(out, &board->rules);
    ttt_addf(out, "; %ju node%s, %.2f s)", (uintmax_t)found->nodes,
             ttt_plural((long long)found->nodes), found->seconds);
    /* On the same line, since scripts count on one for each position. */
    for (int i = 0; i < found->pv.count; i++)
        ttt_addf(out, "%s %s", i == 0 ? ":" : "",
                 ttt_square_label(&board->rules, found->pv.at[i]).text);
    ttt_add(out, "\n");
}

static bool solve(batch *b, const ttt_board *board, ttt_problem *problem)
{
    if (b->opts->proof && b->answered > 0) {
        b->halted = true;
        return ttt_fail(problem, "--proof takes one position, so only the first was solved");
    }
    flush_output(); /* earlier answers should not wait for a long search */
    watch w = {seconds_now(), b, board, progress_start(), false, 0};
    ttt_engine_set_interrupt(b->engine, should_stop, &w);
    /* Only during the search: while waiting for input, Ctrl-C should simply end the program. */
    struct sigaction on_interrupt = catch_signal(SIGINT);
    solution found = find_solution(&w);
    const char *failure = b->opts->proof ? certify(&w, &found) : NULL;
    sigaction(SIGINT, &on_interrupt, NULL);
    ttt_engine_set_interrupt(b->engine, NULL, NULL);
    progress_wipe(&w.shown);

    if (failure)
        report("no certificate is written to %s: %s", b->opts->proof, failure);
    b->failed |= failure != NULL;
    b->halted = stop_asked;
    (b->opts->json ? write_json : write_text)(&b->out, board, &found);
    if (b->opts->proof && target_of(b->opts->proof) == TO_STANDARD_OUTPUT) {
        fputs(must_have_text(&b->out), stderr);
        ttt_text_clear(&b->out);
    }
    return true;
}

int run_solve(const options *opts)
{
    return !opts->proof || can_write_proof(opts->proof, opts->file) ? run_batch(opts, solve)
                                                                    : EXIT_FAILURE;
}
