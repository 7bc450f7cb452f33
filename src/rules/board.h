/* Small questions about a board that every layer asks. */
#ifndef TTT_RULES_BOARD_H
#define TTT_RULES_BOARD_H

#include <tictactoe/rules.h>

typedef struct {
    int count;
    unsigned char at[TTT_MAX_SQUARES];
} ttt_squares;

typedef struct {
    int across, down;
} ttt_direction;

/* The ways in which a line can run. */
enum { TTT_DIRECTIONS = 4 };
extern const ttt_direction ttt_directions[TTT_DIRECTIONS];

static inline bool ttt_within(const ttt_rules *rules, int col, int row)
{
    return col >= 0 && col < rules->cols && row >= 0 && row < rules->rows;
}

static inline ttt_mark ttt_other(ttt_mark mark)
{
    return mark == TTT_X ? TTT_O : TTT_X;
}

static inline int ttt_area(const ttt_rules *rules)
{
    return rules->cols * rules->rows;
}

static inline int ttt_centre(const ttt_rules *rules)
{
    return rules->rows / 2 * rules->cols + rules->cols / 2;
}

static inline bool ttt_is_3x3(const ttt_rules *rules)
{
    return rules->cols == 3 && rules->rows == 3;
}

/* Whether a side is never worse off for one more mark of its own, or one fewer of the opponent's.
 * Every shortcut of the solver but symmetry rests on this. */
static inline bool ttt_extra_mark_never_hurts(const ttt_rules *rules)
{
    return !rules->misere;
}

/* Who makes the move with this index, the first being 0. */
static inline ttt_mark ttt_mover(const ttt_rules *rules, int move)
{
    return move % 2 == 0 ? rules->lead : ttt_other(rules->lead);
}

static inline ttt_mark ttt_winner(ttt_status status)
{
    return status == TTT_X_WON ? TTT_X : status == TTT_O_WON ? TTT_O : TTT_NOBODY;
}

static inline void ttt_squares_add(ttt_squares *squares, int square)
{
    squares->at[squares->count++] = (unsigned char)square;
}

bool ttt_squares_hold(const ttt_squares *squares, int square);
ttt_squares ttt_free_squares(const ttt_board *board);
ttt_error ttt_check_rules(const ttt_rules *rules);
bool ttt_same_rules(const ttt_rules *a, const ttt_rules *b);

/* Whether `mark` on `square` is part of a line, whatever the square holds now. */
bool ttt_completes(const ttt_board *board, int square, ttt_mark mark);

/* What ttt_board_play would say, without playing. */
ttt_error ttt_check_move(const ttt_board *board, int square);

/* Both need valid input: checked rules, and a legal move. */
ttt_board ttt_empty_board(const ttt_rules *rules);
ttt_board ttt_board_after(const ttt_board *board, int square);

#endif
