#include "engine/play/lookahead.h"

#include <string.h>

enum {
    WON = 1 << 24,
    MAX_DEPTH = 6,
    ROOT_WIDTH = 16,
    WIDTH = 8,
    NODE_COST = 2, /* so that a node takes about as long in every search */
};

typedef struct {
    ttt_line_counts *field;
    ttt_budget *budget;
} search;

/* In misère the squares that matter least are best, and one that completes a line is no move. */
static void rank_for_misere(const ttt_line_counts *field, ttt_squares *moves, int keep)
{
    const ttt_line_counts_side *own = ttt_side(field, ttt_line_counts_turn(field));
    int ranked = 0;
    for (; ranked < keep && ranked < moves->count; ranked++) {
        for (int i = ranked + 1; i < moves->count; i++) {
            unsigned char square = moves->at[i];
            if (own->promise[square] < own->promise[moves->at[ranked]]) {
                moves->at[i] = moves->at[ranked];
                moves->at[ranked] = square;
            }
        }
    }
    moves->count = ranked;
}

static void rank(const ttt_line_counts *field, ttt_squares *moves, int keep)
{
    if (field->rules.misere)
        rank_for_misere(field, moves, keep);
    else
        ttt_line_counts_rank(field, moves, keep);
}

static int estimate(const ttt_line_counts *field)
{
    ttt_mark mover = ttt_line_counts_turn(field);
    const ttt_line_counts_side *own = ttt_side(field, mover);
    const ttt_line_counts_side *other = ttt_side(field, ttt_other(mover));
    if (!field->rules.misere)
        return 5 * own->strength - 4 * other->strength;

    /* Misère is lost by running out of safe squares. */
    int spare_squares = 0;
    for (int square = 0; square < field->area; square++)
        if (field->marks[square] == TTT_NOBODY)
            spare_squares += !own->short_by[1][square] - !other->short_by[1][square];
    return 400 * spare_squares + other->strength - own->strength;
}

static int score_move(const search *s, int square, int depth, int alpha, int beta);

static int score_position(const search *s, int depth, int alpha, int beta)
{
    ttt_line_counts *field = s->field;
    ttt_mark mover = ttt_line_counts_turn(field);
    if (field->filled == field->area || !ttt_budget_spend(s->budget, NODE_COST))
        return 0;

    if (!field->rules.misere) {
        int square = TTT_NO_SQUARE;
        if (ttt_line_counts_wins(field, mover, &square))
            return WON - field->filled;
        /* A forced block costs no depth, so that a chain of threats is seen to its end. */
        if (ttt_line_counts_wins(field, ttt_other(mover), &square))
            return score_move(s, square, depth + 1, alpha, beta);
        if (ttt_line_counts_find_fork(field, mover, 0) != TTT_NO_SQUARE)
            return WON - field->filled - 2;
    }
    if (depth <= 0)
        return estimate(field);

    ttt_squares moves;
    moves.count = 0;
    for (int square = 0; square < field->area; square++)
        if (field->marks[square] == TTT_NOBODY && !ttt_side(field, mover)->short_by[1][square])
            ttt_squares_add(&moves, square);
    rank(field, &moves, WIDTH);

    int best = field->filled - WON;
    for (int i = 0; i < moves.count && best < beta; i++) {
        int score = score_move(s, moves.at[i], depth, best > alpha ? best : alpha, beta);
        best = score > best ? score : best;
    }
    return best;
}

static int score_move(const search *s, int square, int depth, int alpha, int beta)
{
    ttt_line_counts *field = s->field;
    if (ttt_side(field, ttt_line_counts_turn(field))->short_by[1][square])
        return field->rules.misere ? field->filled - WON : WON - field->filled;
    ttt_line_counts_play(field, square);
    int score = -score_position(s, depth - 1, -beta, -alpha);
    ttt_line_counts_take_back(field, square);
    return score;
}

static void move_to_front(ttt_squares *moves, int index)
{
    unsigned char square = moves->at[index];
    memmove(moves->at + 1, moves->at, (size_t)index);
    moves->at[0] = square;
}

void ttt_look_ahead(ttt_line_counts *field, ttt_budget *budget, ttt_squares *moves)
{
    const search s = {field, budget};
    rank(field, moves, moves->count);
    int width = moves->count < ROOT_WIDTH ? moves->count : ROOT_WIDTH;
    /* Even depths only: the side that moved last always looks better than it is. */
    for (int depth = 2; depth <= MAX_DEPTH && width > 1; depth += 2) {
        int best = -WON;
        for (int i = 0; i < width; i++) {
            int score = score_move(&s, moves->at[i], depth, best, WON);
            if (ttt_budget_spent(budget))
                return;
            if (score > best) {
                best = score;
                move_to_front(moves, i);
            }
        }
    }
}
