#include "board.h"

#include <stdio.h>

static void add_line(board *b, int col, int row, int across, int down)
{
    int last_col = col + across * (b->length - 1);
    int last_row = row + down * (b->length - 1);
    if (last_col < 0 || last_col >= b->cols || last_row >= b->rows)
        return;
    int line = b->line_count++;
    add(&b->all_lines, line);
    for (int i = 0; i < b->length; i++) {
        int square = (row + i * down) * b->cols + col + i * across;
        add(&b->squares_of[line], square);
        add(&b->lines_through[square], line);
        b->through[square].at[b->through[square].count++] = (short)line;
    }
}

/* A way is a sum: 1 swaps left and right, 2 top and bottom, and then 4 columns and rows. */
static void add_way(board *b, int way)
{
    for (int square = 0; square < b->area; square++) {
        int col = way & 1 ? b->cols - 1 - square % b->cols : square % b->cols;
        int row = way & 2 ? b->rows - 1 - square / b->cols : square / b->cols;
        b->square_image[way][square] = (short)(way & 4 ? col * b->cols + row : row * b->cols + col);
    }
    for (int line = 0; line < b->line_count; line++) {
        const set *squares = &b->squares_of[line];
        set through_all = b->all_lines;
        for (int s = next_member(squares, 0); s != NONE; s = next_member(squares, s + 1))
            intersect(&through_all, &b->lines_through[b->square_image[way][s]]);
        b->line_image[way][line] = (short)next_member(&through_all, 0);
    }
}

void lay_out(board *b)
{
    b->area = b->cols * b->rows;
    for (int square = 0; square < b->area; square++) {
        add(&b->all_squares, square);
        add_line(b, square % b->cols, square / b->cols, 1, 0);
        for (int across = -1; across <= 1; across++)
            add_line(b, square % b->cols, square / b->cols, across, 1);
    }
    b->ways = b->cols == b->rows ? WAYS : WAYS / 2;
    for (int way = 0; way < b->ways; way++)
        add_way(b, way);
    b->free_squares = b->all_squares;
    b->live_lines[X] = b->live_lines[O] = b->line_count;
}

bool place(board *b, int side, int square)
{
    bool completes = false;
    drop(&b->free_squares, square);
    for (int i = 0; i < b->through[square].count; i++) {
        int marks = ++b->marks_on[side][b->through[square].at[i]];
        b->live_lines[!side] -= marks == 1;
        completes |= marks == b->length;
    }
    return completes;
}

void lift(board *b, int side, int square)
{
    add(&b->free_squares, square);
    for (int i = 0; i < b->through[square].count; i++)
        b->live_lines[!side] += --b->marks_on[side][b->through[square].at[i]] == 0;
}

set lacked_by(const board *b, int side, int most)
{
    set squares = {{0}};
    for (int line = 0; line < b->line_count; line++)
        if (b->marks_on[side][line] >= b->length - most && b->marks_on[!side][line] == 0)
            unite(&squares, &b->squares_of[line]);
    intersect(&squares, &b->free_squares);
    return squares;
}

set image_of(const set *members, const short *images)
{
    set image = {{0}};
    for (int i = next_member(members, 0); i != NONE; i = next_member(members, i + 1))
        add(&image, images[i]);
    return image;
}

name square_name(const board *b, int square)
{
    name written;
    snprintf(written.text, sizeof written.text, "%c%d", 'a' + square % b->cols,
             square / b->cols + 1);
    return written;
}

int read_square_name(const board *b, const char **text)
{
    const char *at = *text;
    int col = *at++ - 'a';
    if (col < 0 || col >= b->cols || *at < '1' || *at > '9')
        return NONE;
    int row = *at++ - '0';
    if (*at >= '0' && *at <= '9')
        row = 10 * row + *at++ - '0';
    *text = at;
    return row <= b->rows ? (row - 1) * b->cols + col : NONE;
}
