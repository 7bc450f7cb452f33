/* The right column: opponent and game, score, buttons and the move list. */
#ifndef TUI_PANEL_H
#define TUI_PANEL_H

#include "text/controls.h"
#include "tui/canvas.h"

void draw_panel(canvas *c, rect area, const ttt_view *view);

#endif
