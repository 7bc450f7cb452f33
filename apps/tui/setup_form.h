/* The fields of the set-up dialog, one to a row. */
#ifndef TUI_SETUP_FORM_H
#define TUI_SETUP_FORM_H

#include "text/form.h"
#include "tui/canvas.h"

int form_length(const ttt_form *form);
void form_set(ttt_form *form, int field, int value);

/* Goes round from the last value to the first. */
void form_step(ttt_form *form, int field, int by);

void draw_form(canvas *c, int x, int y, const ttt_form *form, int focus);

#endif
