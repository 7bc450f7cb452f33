/* tictactoe puzzle */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "host/clock.h"
#include "host/kept_grade.h"
#include "host/streams.h"
#include "text/drawing.h"
#include "text/json.h"
#include "text/puzzles.h"
#include "text/scan.h"

enum { SHORT_SEEDS = 1000000 }; /* easy to pass on */

typedef enum { SOLVED, HELPED, SKIPPED, LEFT } ending;

typedef struct {
    ttt_text out;
    int descriptor, read_error;
    ttt_input input;
} face;

/* The date in UTC, as in 20260131. */
static uint64_t seed_of_the_day(void)
{
    ttt_excerpt date = date_now();
    uint64_t seed = 0;
    for (const char *c = date.text; *c && *c != 'T'; c++)
        if (ttt_is_digit(*c))
            seed = 10 * seed + (uint64_t)(*c - '0');
    return seed;
}

static bool is_word(const char *typed, const char *word)
{
    return ttt_same_word(typed, word) || (ttt_lower(typed[0]) == word[0] && typed[1] == '\0');
}

/* Shows the prompt in f->out. Returns NULL where the player leaves. */
static const char *ask(face *f)
{
    print(&f->out);
    flush_output();
    ttt_line_status status = ttt_next_line(&f->input);
    f->read_error = status == TTT_INPUT_FAILED ? errno : 0;
    if (status == TTT_INPUT_END || status == TTT_INPUT_FAILED) {
        ttt_add(&f->out, "\n");
        return NULL;
    }
    const char *typed = status == TTT_LINE ? ttt_trim(f->input.line) : "...";
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        ttt_addf(&f->out, "%s\n", ttt_quote(typed).text);
    return is_word(typed, "quit") || ttt_same_word(typed, "exit") ? NULL : typed;
}

static void draw(face *f, const ttt_board *board)
{
    ttt_add(&f->out, "\n");
    ttt_draw_board(&f->out, board, NULL);
    ttt_add(&f->out, "\n");
}

static void set_task(face *f, const ttt_puzzle *puzzle)
{
    draw(f, &puzzle->board);
    ttt_say_puzzle_task(&f->out, puzzle);
    ttt_add(&f->out, "\n");
}

/* Returns whether the move solved the puzzle, which else becomes what is left to do. */
static bool try_move(face *f, ttt_puzzle *puzzle, int square)
{
    ttt_try tried = ttt_try_move(puzzle, square);
    if (tried.result != TTT_TRY_GOES_ON)
        draw(f, &tried.board);
    ttt_say_try(&f->out, puzzle, square, &tried);
    ttt_add(&f->out, tried.result == TTT_TRY_FAILS ? "\nTry again:\n" : "\n");
    *puzzle = tried.rest;
    if (tried.result != TTT_TRY_SOLVES)
        set_task(f, puzzle);
    return tried.result == TTT_TRY_SOLVES;
}

static ending play_puzzle(face *f, ttt_puzzle puzzle)
{
    const ttt_rules *rules = &puzzle.board.rules;
    ending end = SOLVED;
    set_task(f, &puzzle);
    for (;;) {
        ttt_add(&f->out, "Your move (");
        ttt_add_square_range(&f->out, rules);
        ttt_add(&f->out, ", show, next, quit): ");
        const char *typed = ask(f);
        int square = TTT_NO_SQUARE;
        if (!typed || is_word(typed, "next"))
            return typed ? SKIPPED : LEFT;
        if (is_word(typed, "show") || ttt_same_word(typed, "hint")) {
            end = HELPED;
            ttt_add(&f->out, "Play ");
            ttt_add_squares(&f->out, rules, &puzzle.solution, "or");
            ttt_add(&f->out, ".\n");
        } else if (!ttt_read_square(typed, rules, &square)) {
            ttt_add(&f->out, "Type a square. \"show\" tells the answer, and \"next\" skips.\n");
        } else if (square == TTT_NO_SQUARE) {
            ttt_add(&f->out, "That square is not on the board.\n");
        } else if (puzzle.board.marks[square] != TTT_NOBODY) {
            ttt_add(&f->out, "That square is taken.\n");
        } else if (try_move(f, &puzzle, square)) {
            return end;
        }
    }
}

static bool wants_another(face *f)
{
    ttt_add(&f->out, "Another puzzle? (Enter, or quit): ");
    const char *typed = ask(f);
    return typed && !is_word(typed, "no");
}

static int play_puzzles(const options *opts, uint64_t seed)
{
    face *f = must_have(calloc(1, sizeof *f));
    f->descriptor = STDIN_FILENO;
    ttt_input_start(&f->input, read_descriptor, &f->descriptor);
    bool keeps = !opts->grade && !opts->no_save && (opts->state_dir || isatty(STDIN_FILENO));
    ttt_grade grade = opts->grade ? (ttt_grade)opts->grade
                      : keeps     ? read_kept_grade(opts->state_dir)
                                  : TTT_WIN_AT_ONCE;

    for (bool first = true;; first = false) {
        ttt_addf(&f->out, "%s, grade %d of %d.\nShare it: tictactoe puzzle --grade %d --seed %ju\n",
                 !first         ? "\nNext puzzle"
                 : opts->seeded ? "Puzzle"
                                : "Puzzle of the day",
                 (int)grade, TTT_TOP_GRADE, (int)grade, (uintmax_t)seed);
        ending end = play_puzzle(f, ttt_make_puzzle(grade, seed));
        if (end == SOLVED && !opts->grade && grade < TTT_TOP_GRADE) {
            grade++;
            ttt_addf(&f->out, "You move up to grade %d.\n", (int)grade);
            if (keeps)
                keep_grade(opts->state_dir, grade);
        }
        if (end == LEFT || (end != SKIPPED && !wants_another(f)))
            break;
        seed = opts->seeded ? seed + 1 : fresh_seed() % SHORT_SEEDS;
    }
    print(&f->out);

    int error = f->read_error;
    if (error)
        report("cannot read standard input: %s", strerror(error));
    ttt_text_free(&f->out);
    free(f);
    return error ? EXIT_FAILURE : EXIT_SUCCESS;
}

int run_puzzle(const options *opts)
{
    uint64_t seed = opts->seeded ? opts->seed : seed_of_the_day();
    if (!opts->json)
        return play_puzzles(opts, seed);

    ttt_text out = {0};
    for (uint64_t i = 0; i < opts->count; i++) {
        ttt_puzzle puzzle =
            ttt_make_puzzle(opts->grade ? (ttt_grade)opts->grade : TTT_WIN_AT_ONCE, seed + i);
        ttt_json_open(&out, NULL, '{');
        ttt_json_puzzle(&out, &puzzle);
        ttt_json_number(&out, "seed", seed + i);
        ttt_add(&out, "}\n");
        print(&out);
    }
    ttt_text_free(&out);
    return EXIT_SUCCESS;
}
