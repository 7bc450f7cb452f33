#include "tui/marks.h"

#include <stdlib.h>

enum { TALLEST_LINE_ART = 3 };

static const char *const line_art[TALLEST_LINE_ART][2][TALLEST_LINE_ART] = {
    {{"X"}, {"O"}},
    {{"╲╱", "╱╲"}, {"╭──╮", "╰──╯"}},
    {{"╲ ╱", " ╳ ", "╱ ╲"}, {"╭───╮", "│   │", "╰───╯"}},
};

/* Whether the mark covers a point, given in half pixels from the middle of `size` pixels. */
static bool covers(ttt_mark mark, int across, int down, int size, int stroke)
{
    if (abs(across) > size || abs(down) > size)
        return false;
    if (mark == TTT_X)
        return abs(abs(across) - abs(down)) <= stroke;
    int inner = size * 3 / 5 + 1;
    int distance = across * across + down * down;
    return distance <= size * size && distance > inner * inner;
}

/* Half blocks give each cell two square pixels. In ASCII the mark is built of its own letter. */
static void draw_pixels(canvas *c, rect square, ttt_mark mark, int style)
{
    static const uint32_t blocks[] = {' ', U'▀', U'▄', U'█'};
    int size = 2 * (square.height - 1) - (square.height > 5 ? 2 : 0);
    for (int y = 0; y < square.height; y++) {
        for (int x = 0; x < square.width; x++) {
            int across = 2 * x + 1 - square.width;
            int down = 4 * y + 2 - 2 * square.height;
            uint32_t code = blocks[covers(mark, across, down - 1, size, 2) +
                                   2 * covers(mark, across, down + 1, size, 2)];
            if (c->ascii && covers(mark, across, down, 2 * square.height - 1, 1))
                code = mark == TTT_X ? 'X' : 'O';
            else if (c->ascii)
                code = ' ';
            canvas_put(c, square.x + x, square.y + y, code, style);
        }
    }
}

void draw_mark(canvas *c, rect square, ttt_mark mark, int style)
{
    canvas_fill(c, square, ' ', style);
    if (square.height > TALLEST_LINE_ART) {
        draw_pixels(c, square, mark, style);
        return;
    }
    for (int row = 0; row < square.height; row++)
        canvas_centred(c, square, square.y + row, line_art[square.height - 1][mark - TTT_X][row],
                       style | BOLD);
}
