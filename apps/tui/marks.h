/* X and O, as large as a square has room for. */
#ifndef TUI_MARKS_H
#define TUI_MARKS_H

#include <tictactoe/rules.h>

#include "tui/canvas.h"

static inline int ink_of(ttt_mark mark)
{
    return mark == TTT_X ? INK_X : mark == TTT_O ? INK_O : INK_PLAIN;
}

void draw_mark(canvas *c, rect square, ttt_mark mark, int style);

#endif
