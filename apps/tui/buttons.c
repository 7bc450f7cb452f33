#include "tui/buttons.h"

#include "tui/events.h"

const button buttons[] = {
    [BUTTON_FIRST] = {"«", HOME, '[', true, TTT_FIRST},
    [BUTTON_PREVIOUS] = {"<", '<', ',', true, TTT_PREVIOUS},
    [BUTTON_NEXT] = {">", '>', '.', true, TTT_NEXT},
    [BUTTON_LAST] = {"»", END, ']', true, TTT_LAST},
    [BUTTON_SET_UP] = {"Set up", .key = 's'},
    [BUTTON_NEW_GAME] = {"New game", 'n', 'N', true, TTT_INITIALIZE},
    [BUTTON_MOVE] = {"Move", 'm', 'M', true, TTT_MOVE},
    [BUTTON_AUTO] = {"Auto", 'a', 'p', true, TTT_AUTO},
    [BUTTON_UNDO] = {"Undo", 'u', 'U', true, TTT_UNDO},
    [BUTTON_REDO] = {"Redo", 'r', IGNORED, true, TTT_REDO},
    [BUTTON_HINT] = {"Hint", 't', 'T', true, TTT_HINT},
    [BUTTON_REVIEW] = {"Review", 'v', 'V', true, TTT_REVIEW},
    [BUTTON_SAVE] = {"Save", .key = 'w'},
    [BUTTON_LOAD] = {"Load", .key = 'o'},
    [BUTTON_RETRY] = {"Retry", 'R', IGNORED, true, TTT_RETRY},
    [BUTTON_STOP] = {"Stop", 'S', IGNORED, true, TTT_STOP},
    [BUTTON_HELP] = {"Help", .key = '?'},
    [BUTTON_EXIT] = {"Exit", .key = 'q', .other_key = 'Q'},
};

button_id button_for_key(int key)
{
    button_id id = 0;
    while (id < BUTTONS &&
           (key == IGNORED || (buttons[id].key != key && buttons[id].other_key != key)))
        id++;
    return id;
}
