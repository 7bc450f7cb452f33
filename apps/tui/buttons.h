/* Every control that has both a key and a place to click. */
#ifndef TUI_BUTTONS_H
#define TUI_BUTTONS_H

#include "gameset/gameset.h"

typedef enum {
    BUTTON_FIRST,
    BUTTON_PREVIOUS,
    BUTTON_NEXT,
    BUTTON_LAST,
    /* From here on they stand in the panel, two to a row. */
    BUTTON_SET_UP,
    BUTTON_NEW_GAME,
    BUTTON_MOVE,
    BUTTON_AUTO,
    BUTTON_UNDO,
    BUTTON_REDO,
    BUTTON_HINT,
    BUTTON_REVIEW,
    BUTTON_SAVE,
    BUTTON_LOAD,
    BUTTON_RETRY,
    BUTTON_STOP,
    BUTTON_HELP,
    BUTTON_EXIT,
    BUTTONS
} button_id;

typedef struct {
    const char *label;
    int key, other_key;
    bool acts; /* it takes the game set's action at once */
    ttt_verb verb;
} button;

extern const button buttons[BUTTONS];

/* BUTTONS where the key has none. */
button_id button_for_key(int key);

#endif
