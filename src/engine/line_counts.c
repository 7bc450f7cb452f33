#include "engine/line_counts.h"

#include <string.h>

#include "engine/random.h"

/* Moves an open line from `from` marks to `to`, where -1 stands for closed. */
static void recount(ttt_line_counts *field, ttt_line_counts_side *side, int line, int from, int to)
{
    int length = field->rules.line;
    int gain = (to < 0 ? 0 : field->worth[to]) - (from < 0 ? 0 : field->worth[from]);
    int was_short = from >= 0 && length - from <= TTT_NEAR ? length - from : 0;
    int now_short = to >= 0 && length - to <= TTT_NEAR ? length - to : 0;

    side->strength += gain;
    side->lines_short_by[was_short]--;
    side->lines_short_by[now_short]++;
    int step = field->lines[line].step;
    for (int i = 0, square = field->lines[line].first; i < length; i++, square += step) {
        side->promise[square] += gain;
        side->short_by[was_short][square]--;
        side->short_by[now_short][square]++;
    }
}

/* Adds (+1) or removes (-1) a mark. */
static void change(ttt_line_counts *field, int square, ttt_mark mark, int by)
{
    ttt_line_counts_side *own = &field->sides[mark - TTT_X];
    ttt_line_counts_side *other = &field->sides[TTT_O - mark];
    field->marks[square] = (unsigned char)(by > 0 ? mark : TTT_NOBODY);
    field->filled += by;
    field->key ^= ttt_scramble((uint64_t)square * 2 + mark);

    for (int i = 0; i < field->through_count[square]; i++) {
        int line = field->through[square][i];
        int before = own->marks[line];
        own->marks[line] = (unsigned char)(before + by);
        if (other->marks[line] == 0)
            recount(field, own, line, before, before + by);
        if (before == 0)
            recount(field, other, line, other->marks[line], -1);
        else if (before + by == 0)
            recount(field, other, line, -1, other->marks[line]);
    }
}

/* Each mark makes a line worth several times more, and the last few count most. */
static int worth_of(int marks, int length)
{
    static const int by_lack[] = {2000, 400, 100, 20, 4};
    int lack = length - marks;
    return lack < 5 ? by_lack[lack] + marks : 1 + marks;
}

void ttt_line_counts_load(ttt_line_counts *field, const ttt_board *board)
{
    memset(field, 0, sizeof *field);
    field->rules = board->rules;
    field->area = ttt_area(&board->rules);
    for (int marks = 0; marks <= board->rules.line; marks++)
        field->worth[marks] = worth_of(marks, board->rules.line);

    int lines = ttt_list_lines(&board->rules, field->lines);
    for (int line = 0; line < lines; line++) {
        for (int i = 0; i < board->rules.line; i++) {
            int square = field->lines[line].first + i * field->lines[line].step;
            field->through[square][field->through_count[square]++] = (uint16_t)line;
        }
        recount(field, &field->sides[0], line, -1, 0);
        recount(field, &field->sides[1], line, -1, 0);
    }
    for (int square = 0; square < field->area; square++)
        if (board->marks[square] != TTT_NOBODY)
            change(field, square, board->marks[square], +1);
}

void ttt_line_counts_play(ttt_line_counts *field, int square)
{
    change(field, square, ttt_line_counts_turn(field), +1);
}

void ttt_line_counts_put(ttt_line_counts *field, int square, ttt_mark mark)
{
    change(field, square, mark, +1);
}

void ttt_line_counts_take_back(ttt_line_counts *field, int square)
{
    change(field, square, field->marks[square], -1);
}

int ttt_line_counts_wins(const ttt_line_counts *field, ttt_mark mark, int *square)
{
    const ttt_line_counts_side *side = ttt_side(field, mark);
    int unseen = side->lines_short_by[1];
    for (int at = 0; unseen > 0 && at < field->area; at++) {
        if (side->short_by[1][at] && field->marks[at] == TTT_NOBODY) {
            *square = at;
            return side->short_by[1][at] < unseen ? 2 : 1;
        }
    }
    return 0;
}

int ttt_line_counts_threats(const ttt_line_counts *field, ttt_mark mark, int square, int threats[3])
{
    int count = 0;
    for (int i = 0; i < field->through_count[square] && count < 3; i++) {
        int line = field->through[square][i];
        if (ttt_side(field, mark)->marks[line] != field->rules.line - 2 ||
            ttt_side(field, ttt_other(mark))->marks[line] != 0)
            continue;
        int gap = field->lines[line].first;
        while (gap == square || field->marks[gap] != TTT_NOBODY)
            gap += field->lines[line].step;
        if ((count < 1 || threats[0] != gap) && (count < 2 || threats[1] != gap))
            threats[count++] = gap;
    }
    return count;
}

int ttt_line_counts_find_fork(const ttt_line_counts *field, ttt_mark mark, int from)
{
    const ttt_line_counts_side *side = ttt_side(field, mark);
    if (side->lines_short_by[2] < 2)
        return TTT_NO_SQUARE;
    int threats[3];
    for (int square = from; square < field->area; square++)
        if (side->short_by[2][square] >= 2 && field->marks[square] == TTT_NOBODY &&
            ttt_line_counts_threats(field, mark, square, threats) >= 2)
            return square;
    return TTT_NO_SQUARE;
}

int ttt_line_counts_appeal(const ttt_line_counts *field, int square)
{
    ttt_mark mover = ttt_line_counts_turn(field);
    return 5 * ttt_side(field, mover)->promise[square] +
           4 * ttt_side(field, ttt_other(mover))->promise[square];
}

void ttt_line_counts_rank(const ttt_line_counts *field, ttt_squares *squares, int keep)
{
    int appeals[TTT_MAX_SQUARES];
    int ranked = 0;
    for (int i = 0; i < squares->count; i++) {
        unsigned char square = squares->at[i];
        int appeal = ttt_line_counts_appeal(field, square);
        int at = ranked;
        for (; at > 0 && appeals[at - 1] < appeal; at--) {
            appeals[at] = appeals[at - 1];
            squares->at[at] = squares->at[at - 1];
        }
        appeals[at] = appeal;
        squares->at[at] = square;
        ranked += ranked < keep;
    }
    squares->count = ranked;
}
