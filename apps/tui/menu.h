/* The keys of the controls, and the menu of those that are not on the screen. */
#ifndef TUI_MENU_H
#define TUI_MENU_H

#include "gameset/view.h"
#include "tui/canvas.h"
#include "ui/controls.h"

/* Returns -1 for a key that is no control's. */
int control_for(int key);

int menu_length(void);
int menu_control(int index);
void draw_menu(canvas *c, rect area, const ttt_view *view, int chosen);

#endif
