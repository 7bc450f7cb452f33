#ifndef TUI_BOARD_VIEW_H
#define TUI_BOARD_VIEW_H

#include "gameset/gameset.h"
#include "tui/layout.h"

/* `pointer` is the square that the arrow keys have reached, or TTT_NO_SQUARE. */
void draw_board(canvas *c, const layout *l, const ttt_view *view, int pointer);

#endif
