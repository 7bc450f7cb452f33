#include "tui/layout.h"

#include "rules/board.h"

enum {
    MARGIN = 1,
    GAP = 2,
    BESIDE_LEFT = MARGIN + GAP + PANEL_WIDTH + MARGIN,
    ABOVE_BOARD = 2,
    BELOW_BOARD = 1,
    MESSAGE_ROWS = 4,
    AROUND_BOARD = ABOVE_BOARD + BELOW_BOARD + MESSAGE_ROWS,
    ROW_LABEL_WIDTH = 3,
    /* The board's room: the least that the controls need, and what it has at 80 by 24. */
    LEAST_WIDTH = 28,
    LEAST_HEIGHT = 11,
    USUAL_WIDTH = 48,
    USUAL_HEIGHT = 17,
};

/* Largest first. Characters are about twice as tall as they are wide. */
static const struct cell_size {
    int width, height;
    bool ruled;
} sizes[] = {{20, 9, true}, {16, 7, true}, {12, 5, true}, {7, 3, true},
             {6, 2, true},  {3, 1, true},  {3, 1, false}};

enum { SMALLEST = sizeof sizes / sizeof *sizes - 1 };

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* The grid within a board that starts at 0, 0 with its labels. */
static rect grid_of(const struct cell_size *size, const ttt_rules *rules)
{
    bool labelled = !ttt_is_3x3(rules);
    return (rect){labelled * ROW_LABEL_WIDTH, labelled,
                  rules->cols * (size->width + size->ruled) - size->ruled,
                  rules->rows * (size->height + size->ruled) - size->ruled};
}

layout lay_out(int width, int height, const ttt_rules *rules)
{
    int room_across = width - BESIDE_LEFT;
    int room_down = height - AROUND_BOARD;
    const struct cell_size *size = sizes;
    rect grid = grid_of(size, rules);
    while (size < sizes + SMALLEST &&
           (grid.x + grid.width > room_across || grid.y + grid.height > room_down))
        grid = grid_of(++size, rules);

    rect least = grid_of(&sizes[SMALLEST], rules);
    layout l = {.least_width = BESIDE_LEFT + larger(LEAST_WIDTH, least.x + least.width),
                .least_height = AROUND_BOARD + larger(LEAST_HEIGHT, least.y + least.height),
                .cols = rules->cols,
                .cell_width = size->width,
                .cell_height = size->height,
                .ruled = size->ruled};
    l.fits = width >= l.least_width && height >= l.least_height;

    int across = smaller(room_across, larger(USUAL_WIDTH, grid.x + grid.width + 2 * GAP));
    int down = smaller(room_down, larger(USUAL_HEIGHT, grid.y + grid.height));
    int x = MARGIN + (room_across - across) / 2;
    int y = (room_down - down) / 2;
    l.left = (rect){x, y, across, ABOVE_BOARD + down + BELOW_BOARD};
    l.panel = (rect){x + across + GAP, y, PANEL_WIDTH, l.left.height};
    l.messages = (rect){x, y + l.left.height, across + GAP + PANEL_WIDTH, MESSAGE_ROWS};
    l.grid = grid;
    l.grid.x += x + (across - grid.x - grid.width) / 2;
    l.grid.y += y + ABOVE_BOARD + (down - grid.y - grid.height) / 2;
    return l;
}

rect square_rect(const layout *l, int square)
{
    return (rect){l->grid.x + square % l->cols * (l->cell_width + l->ruled),
                  l->grid.y + square / l->cols * (l->cell_height + l->ruled), l->cell_width,
                  l->cell_height};
}
