/* Tells the second half of a double click, and a held or doubled Enter, from a new wish. */
#ifndef TUI_BOUNCE_H
#define TUI_BOUNCE_H

#include "tui/canvas.h"
#include "tui/events.h"

typedef struct {
    event last;
    target hit;
    double time;
} bounce;

/* Needs to see every event. `hit` is what a click is on now. */
bool is_bounce(bounce *b, event e, target hit, bool in_dialog, double now);

#endif
