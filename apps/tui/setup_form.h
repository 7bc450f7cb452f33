/* The fields of the set-up dialog, one to a row. */
#ifndef TUI_SETUP_FORM_H
#define TUI_SETUP_FORM_H

#include "gameset/setup.h"
#include "tui/canvas.h"

enum { FORM_FIELDS = 9 };

void form_set(ttt_setup *setup, int field, int value);

/* Goes round from the last value to the first. */
void form_step(ttt_setup *setup, int field, int by);

void draw_form(canvas *c, int x, int y, const ttt_setup *setup, int focus);

#endif
