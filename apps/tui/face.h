/* What the full-screen game knows beyond the game set: none of it is game logic. */
#ifndef TUI_FACE_H
#define TUI_FACE_H

#include "host/session.h"
#include "tui/dialog.h"
#include "tui/events.h"

typedef struct {
    session *game;
    int pointer;         /* the square that the arrow keys have reached */
    bool pointer_hidden; /* while the player uses the mouse or the digits */
    ttt_text message;
    bool warning; /* the message is a refusal */
    /* About files. It stands before the message, and outlasts the computer's answer. */
    ttt_text aside;
    bool aside_seen;
    bool thinking;
    bool pasting;
    dialog dialog;
    event last_click; /* that opened or closed a dialog */
    double last_click_time;
    bool done;
} face;

/* Makes the message what the latest action or task did. */
void note_news(face *f);

/* Takes over what the keeper has to say. */
void note_trouble(face *f);

/* Turns one key or click into an action. `shown` is the screen that the player was looking at. */
void take_event(face *f, const canvas *shown, event e, double now);

/* Needs a blank canvas. */
void display_current_state(canvas *c, const face *f);

#endif
