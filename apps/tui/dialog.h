/* A box over the game that asks one thing. */
#ifndef TUI_DIALOG_H
#define TUI_DIALOG_H

#include "formats/buffer.h"
#include "gameset/gameset.h"
#include "tui/preset_list.h"
#include "tui/setup_form.h"

typedef enum {
    NO_DIALOG,
    DIALOG_MENU,
    DIALOG_OPPONENT,
    DIALOG_GAME,
    DIALOG_LANGUAGE,
    DIALOG_SET_UP,
    DIALOG_RETRY,
    DIALOG_PLAY_ON,
    DIALOG_CLEAR,
    DIALOG_RESIGN,
    DIALOG_RESIGNER,
    DIALOG_FINAL_SCORE,
    DIALOG_SQUARE,
    DIALOG_SAVE,
    DIALOG_REPLACE,
    DIALOG_LOAD,
    DIALOG_PASTE,
    DIALOG_GAMES,
    DIALOG_FORGET,
} dialog_kind;

typedef struct {
    dialog_kind kind;
    ttt_text body;
    int choice;        /* that Enter takes */
    int field;         /* the row of a list that is chosen */
    int last_key;      /* in a list of presets */
    ttt_action action; /* to take on a yes */
    setup_form form;
    char typed[1024];
    ttt_text pasted; /* before what is typed, in DIALOG_PASTE */
} dialog;

enum { MOST_CHOICES = 4 };

/* Any further choices follow the second. */
typedef enum {
    STILL_OPEN,
    FIRST_CHOICE,
    SECOND_CHOICE,
    DISMISSED = FIRST_CHOICE + MOST_CHOICES
} dialog_answer;

/* Starts with an empty body. */
void dialog_open(dialog *d, dialog_kind kind);

/* Of a dialog that is a list of presets. */
preset_list list_of(const dialog *d);

/* The one that changes nothing, in a question. */
int last_choice(const dialog *d);

/* Enter then takes the first choice that fits this row. */
void dialog_choose_row(dialog *d, const ttt_view *view, int row);

dialog_answer dialog_press(dialog *d, const ttt_view *view, int key);
bool dialog_is_typing(const dialog *d);
void dialog_paste(dialog *d, int key); /* only a text field takes it */
dialog_answer dialog_click(dialog *d, const ttt_view *view, target hit);

/* Leaves nothing beneath it to be clicked. */
void draw_dialog(canvas *c, const dialog *d, const ttt_view *view);

#endif
