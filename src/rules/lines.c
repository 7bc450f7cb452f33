#include "rules/lines.h"

static const struct direction {
    int across, down;
} directions[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

enum { DIRECTIONS = sizeof directions / sizeof *directions };

static bool on_board(const ttt_rules *rules, int col, int row)
{
    return col >= 0 && col < rules->cols && row >= 0 && row < rules->rows;
}

int ttt_list_lines(const ttt_rules *rules, ttt_line lines[TTT_MAX_LINES])
{
    int count = 0;
    int reach = rules->line - 1;
    for (const struct direction *d = directions; d < directions + DIRECTIONS; d++) {
        int step = d->down * rules->cols + d->across;
        for (int start = 0; start < step; start++) {
            for (int first = start; first < ttt_area(rules); first += step) {
                int last_col = first % rules->cols + d->across * reach;
                int last_row = first / rules->cols + d->down * reach;
                if (on_board(rules, last_col, last_row))
                    lines[count++] = (ttt_line){(unsigned char)first, (unsigned char)step};
            }
        }
    }
    return count;
}

static int run_beyond(const ttt_board *board, int col, int row, int across, int down, ttt_mark mark)
{
    for (int length = 0;; length++) {
        col += across;
        row += down;
        if (!on_board(&board->rules, col, row) ||
            board->marks[row * board->rules.cols + col] != mark)
            return length;
    }
}

bool ttt_completes(const ttt_board *board, int square, ttt_mark mark)
{
    int col = square % board->rules.cols;
    int row = square / board->rules.cols;
    for (const struct direction *d = directions; d < directions + DIRECTIONS; d++) {
        int ahead = run_beyond(board, col, row, d->across, d->down, mark);
        int behind = run_beyond(board, col, row, -d->across, -d->down, mark);
        if (behind + 1 + ahead >= board->rules.line)
            return true;
    }
    return false;
}

ttt_squares ttt_completing_squares(const ttt_board *board, ttt_mark mark)
{
    ttt_squares squares = {0};
    for (int square = 0; square < ttt_area(&board->rules); square++)
        if (board->marks[square] == TTT_NOBODY && ttt_completes(board, square, mark))
            ttt_squares_add(&squares, square);
    return squares;
}

ttt_squares ttt_squares_in_line(const ttt_board *board)
{
    ttt_squares squares = {0};
    for (int square = 0; square < ttt_area(&board->rules); square++) {
        ttt_mark mark = board->marks[square];
        if (mark != TTT_NOBODY && ttt_completes(board, square, mark))
            ttt_squares_add(&squares, square);
    }
    return squares;
}

bool ttt_is_complete(const ttt_board *board, ttt_line line)
{
    for (int i = 1; i < board->rules.line; i++)
        if (board->marks[line.first + i * line.step] != board->marks[line.first])
            return false;
    return board->marks[line.first] != TTT_NOBODY;
}

unsigned ttt_move_tags(const ttt_board *board, int square)
{
    ttt_mark mover = ttt_board_turn(board);
    if (board->rules.misere)
        return 0;
    if (ttt_completes(board, square, mover))
        return TTT_TAG_WIN;

    ttt_board after = ttt_board_after(board, square);
    int threats = ttt_completing_squares(&after, mover).count;
    unsigned tags = threats > 1 ? TTT_TAG_FORK : threats == 1 ? TTT_TAG_THREAT : 0;
    return ttt_completes(board, square, ttt_other(mover)) ? tags | TTT_TAG_BLOCK : tags;
}
