#include "certificate.h"

#include <stdlib.h>
#include <string.h>

#include "blocking.h"
#include "game.h"

static const char *const side_names[] = {[X] = "X", [O] = "O"};

/* Returns which of the words follows `key`, and leaves it in hand. */
static int read_one_of(reader *in, const char *key, const char *const *words, int count,
                       const char *expected)
{
    expect_word(in, key);
    for (int i = 0; i < count; i++)
        if (word_is(in, words[i]))
            return i;
    refuse_word(in, expected);
}

static void read_size(reader *in, board *b)
{
    expect_word(in, "size");
    for (b->cols = LEAST_SIDE; b->cols <= MOST_SIDE; b->cols++) {
        for (b->rows = LEAST_SIDE; b->rows <= MOST_SIDE; b->rows++) {
            char size[32];
            snprintf(size, sizeof size, "%dx%d", b->cols, b->rows);
            if (take_word(in, size))
                return;
        }
    }
    refuse_word(in, "a size from 3x3 to 15x15");
}

static void read_rules(reader *in, board *b)
{
    read_size(in, b);
    expect_word(in, "line");
    int longer = b->cols > b->rows ? b->cols : b->rows;
    b->length = (int)word_as_number(in, LEAST_SIDE, (uint64_t)longer, "3 to the longer side");
    next_word(in);
    b->misere = read_one_of(in, "misere", (const char *const[]){"no", "yes"}, 2, "'yes' or 'no'");
    next_word(in);
    lay_out(b);
}

/* Returns the side to move. */
static int read_position(reader *in, board *b, claim *made)
{
    int marks[2] = {0, 0};
    expect_word(in, "position");
    const char *at = in->word;
    for (int square = 0; square < b->area; square++, at++) {
        bool starts_row = square > 0 && square % b->cols == 0;
        if ((starts_row && *at++ != '/') || (*at != '.' && *at != 'X' && *at != 'O'))
            refuse_word(in, "a position of that size");
        int side = *at == 'X' ? X : O;
        marks[side] += *at != '.';
        if (*at != '.' && place(b, side, square))
            refuse(in, "the game is over");
    }
    if (*at)
        refuse_word(in, "a position of that size");
    if (marks[X] + marks[O] == b->area)
        refuse(in, "the game is over");
    memcpy(made->position, in->word, sizeof made->position);
    next_word(in);

    int mover = read_one_of(in, "turn", side_names, 2, "'X' or 'O'");
    if (marks[!mover] != marks[mover] && marks[!mover] != marks[mover] + 1)
        refuse(in, "the marks do not fit turns taken before %s", side_names[mover]);
    next_word(in);
    return mover;
}

static void start_proof(game *g, int prover, bool must_win)
{
    expect_word(g->in, "for");
    expect_word(g->in, side_names[prover]);
    g->prover = prover;
    g->must_win = must_win;
}

/* A draw is two proofs of not losing, and the mover's may be the one word `steal`. The first has
 * shown that the mover cannot win. Where both have the same lines, the other side could not win by
 * moving first either; nor then by moving second, since the extra mark never hurts the mover. */
static void check_draw(game *g, int mover)
{
    start_proof(g, !mover, false);
    check_proof(g, mover);
    start_proof(g, mover, false);
    if (word_is(g->in, "steal") && (g->b->misere || !is_even(g->b)))
        refuse(g->in, "stealing needs the same lines for both sides, and no misere");
    if (!take_word(g->in, "steal"))
        check_proof(g, mover);
}

static void check_claim(game *g, claim *made)
{
    enum { WIN, DRAW, LOSS, VALUES };
    static const char *const values[VALUES] = {"win", "draw", "loss"};
    reader *in = g->in;
    board *b = g->b;
    expect_word(in, "tictactoe-proof");
    word_as_number(in, 1, 1, "version 1");
    next_word(in);
    read_rules(in, b);
    *made = (claim){.cols = b->cols, .rows = b->rows, .length = b->length, .misere = b->misere};
    int mover = read_position(in, b, made);
    int value = read_one_of(in, "value", values, VALUES, "'win', 'draw' or 'loss'");
    next_word(in);
    made->turn = *side_names[mover];
    made->value = values[value];

    g->positions = empty_shelf(POSITION_SETS, b->area);
    g->choices = empty_shelf(PLAN_SETS, b->area > b->line_count ? b->area : b->line_count);
    if (value == DRAW) {
        check_draw(g, mover);
    } else {
        start_proof(g, value == WIN ? mover : !mover, true);
        check_proof(g, mover);
    }
    expect_word(in, "end");
    if (*in->word)
        refuse_word(in, "nothing after 'end'");
}

static bool follows(game *g, FILE *file, claim *made)
{
    if (setjmp(g->in->refused) != 0)
        return false;
    start_reading(g->in, file);
    check_claim(g, made);
    return true;
}

bool check_certificate(FILE *file, claim *proved, refusal *refused)
{
    struct {
        reader in;
        board b;
        game g;
    } *all = calloc(1, sizeof *all);
    if (!all) {
        *refused = (refusal){.reason = "out of memory"};
        return false;
    }
    all->g = (game){.in = &all->in, .b = &all->b};
    bool is_proved = follows(&all->g, file, proved);
    *refused = all->in.at;
    free(all->g.positions.words);
    free(all->g.choices.words);
    free(all);
    return is_proved;
}
