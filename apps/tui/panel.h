/* The right column: score, buttons and the move list. */
#ifndef TUI_PANEL_H
#define TUI_PANEL_H

#include "tui/buttons.h"
#include "tui/canvas.h"

void draw_panel(canvas *c, rect area, const ttt_set *set);

/* Whether the game set would allow what the button does. */
bool button_is_live(button_id id, const ttt_set *set);

#endif
