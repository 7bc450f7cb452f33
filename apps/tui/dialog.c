#include "tui/dialog.h"

#include <stdio.h>
#include <string.h>

#include "text/utf8.h"
#include "tui/events.h"
#include "tui/games_list.h"
#include "tui/setup_form.h"

enum { INNER_WIDTH = 52, PADDING = 3 };

static const struct form {
    const char *title;
    const char *choices[2];
    const char *keys[2]; /* that take each choice at once */
    bool takes_text;
} forms[] = {
    [DIALOG_HELP] = {"Help", {"Close"}, {"?q", ""}, false},
    [DIALOG_SET_UP] = {"Set up", {"OK", "Cancel"}, {"", "q"}, false},
    [DIALOG_RETRY] = {"Retry", {"Yes", "No"}, {"yY", "nNq"}, false},
    [DIALOG_FINAL_SCORE] = {"Final score", {"New set", "Exit"}, {"n", "qe"}, false},
    [DIALOG_SQUARE] = {"Square", {"Place", "Cancel"}, {"", ""}, true},
    [DIALOG_SAVE] = {"Save", {"Save", "Cancel"}, {"", ""}, true},
    [DIALOG_REPLACE] = {"Save", {"Replace", "Cancel"}, {"yY", "nNq"}, false},
    [DIALOG_LOAD] = {"Load", {"Load", "Cancel"}, {"", ""}, true},
    [DIALOG_GAMES] = {"Games", {"Bring back", "Review"}, {"b", "v"}, false},
};

void dialog_open(dialog *d, dialog_kind kind)
{
    *d = (dialog){.kind = kind, .body = d->body};
    ttt_text_clear(&d->body);
}

static void edit(char *typed, size_t size, int key)
{
    size_t length = strlen(typed);
    if (key == CONTROL_U) {
        length = 0;
    } else if (key == BACKSPACE) {
        while (length > 0 && (typed[--length] & 0xC0) == 0x80)
            continue;
    } else if (key >= ' ' && key < ARROW_UP && (key < 0x80 || key >= 0xA0) && length + 5 < size) {
        length += (size_t)ttt_utf8_put((uint32_t)key, typed + length);
    }
    typed[length] = '\0';
}

static void press_in_form(dialog *d, int key)
{
    if (key == ARROW_DOWN || key == TAB)
        d->field = (d->field + 1) % form_length(&d->form);
    else if (key == ARROW_UP || key == BACK_TAB)
        d->field = (d->field + form_length(&d->form) - 1) % form_length(&d->form);
    else if (key == ARROW_RIGHT || key == ' ' || key == '+')
        form_step(&d->form, d->field, +1);
    else if (key == ARROW_LEFT || key == '-')
        form_step(&d->form, d->field, -1);
}

dialog_answer dialog_press(dialog *d, int key)
{
    const struct form *form = &forms[d->kind];
    for (int choice = 0; choice < 2; choice++)
        if (key > ' ' && key <= '~' && strchr(form->keys[choice], key))
            return FIRST_CHOICE + choice;
    if (key == ESCAPE)
        return DISMISSED;
    if (key == ENTER)
        return FIRST_CHOICE + d->choice;

    if (form->takes_text)
        edit(d->typed, sizeof d->typed, key);
    else if (d->kind == DIALOG_SET_UP)
        press_in_form(d, with_vi_keys(key));
    else if (d->kind == DIALOG_GAMES && (key == 'q' || key == 'G'))
        return DISMISSED;
    else if (d->kind == DIALOG_GAMES &&
             (with_vi_keys(key) == ARROW_UP || with_vi_keys(key) == ARROW_DOWN))
        d->field = (d->field + (with_vi_keys(key) == ARROW_DOWN ? 1 : d->games - 1)) % d->games;
    else if (key == ' ')
        return FIRST_CHOICE + d->choice;
    else if (form->choices[1] && (key == TAB || with_vi_keys(key) >= ARROW_UP))
        d->choice = !d->choice;
    return STILL_OPEN;
}

void dialog_paste(dialog *d, int key)
{
    if (d->kind != NO_DIALOG && forms[d->kind].takes_text && key != BACKSPACE && key != CONTROL_U)
        edit(d->typed, sizeof d->typed, key);
}

dialog_answer dialog_click(dialog *d, target hit)
{
    if (hit.kind == ON_FIELD) {
        d->field = hit.index;
        if (d->kind == DIALOG_SET_UP)
            form_set(&d->form, hit.index, hit.value);
    }
    if (hit.kind == ON_BACKDROP && d->kind == DIALOG_GAMES)
        return DISMISSED;
    return hit.kind == ON_CHOICE ? FIRST_CHOICE + hit.index : STILL_OPEN;
}

/* Shows the end of what is typed, which is where it changes. */
static void draw_typed(canvas *c, rect inner, int y, const char *typed)
{
    while (text_width(typed) > inner.width - 3)
        ttt_utf8_next(&typed);
    int x = canvas_text(c, inner.x, y, "> ", INK_ACCENT | BOLD);
    canvas_put(c, canvas_text(c, x, y, typed, BOLD), y, ' ', INVERSE);
}

static void draw_choices(canvas *c, rect inner, int y, const dialog *d)
{
    const char *const *choices = forms[d->kind].choices;
    int width = text_width(choices[0]) + 4 + (choices[1] ? text_width(choices[1]) + 7 : 0);
    int x = inner.x + (inner.width - width) / 2;
    for (int choice = 0; choice < 2 && choices[choice]; choice++) {
        char label[32];
        snprintf(label, sizeof label, "[ %s ]", choices[choice]);
        int end = canvas_text(c, x, y, label, choice == d->choice ? INVERSE | BOLD : 0);
        canvas_aim(c, (rect){x, y, end - x, 1}, (target){.kind = ON_CHOICE, .index = choice});
        x = end + 3;
    }
}

void draw_dialog(canvas *c, const dialog *d, const ttt_view *view)
{
    const struct form *form = &forms[d->kind];
    const char *body = ttt_string(&d->body);
    int body_rows = canvas_paragraph(c, (rect){.width = INNER_WIDTH}, body, 0);
    int field_rows = d->kind == DIALOG_SET_UP  ? form_length(&d->form) + 1
                     : d->kind == DIALOG_GAMES ? GAMES_LIST_ROWS + 1
                     : form->takes_text        ? 2
                                               : 0;
    rect box = {.width = INNER_WIDTH + 2 * PADDING, .height = body_rows + field_rows + 5};
    box.x = (c->width - box.width) / 2;
    box.y = (c->height - box.height) / 2;
    if (box.x < 0 || box.y < 0)
        return; /* what lies beneath says that the window is too small */
    rect inner = {box.x + PADDING, box.y + 2, INNER_WIDTH, body_rows};

    for (int i = 0; i < c->width * c->height; i++)
        c->cells[i] = (cell){.code = c->cells[i].code, .style = FAINT, .hit.kind = ON_BACKDROP};
    canvas_aim(c, box, (target){.kind = NO_TARGET});
    canvas_frame(c, box, INK_ACCENT);
    char title[32];
    snprintf(title, sizeof title, " %s ", form->title);
    canvas_centred(c, box, box.y, title, BOLD);
    canvas_paragraph(c, inner, body, 0);
    if (d->kind == DIALOG_SET_UP)
        draw_form(c, inner.x, inner.y + body_rows + 1, &d->form, d->field);
    else if (d->kind == DIALOG_GAMES)
        draw_games(c, (rect){inner.x, inner.y + body_rows + 1, inner.width, GAMES_LIST_ROWS}, view,
                   d->field);
    else if (form->takes_text)
        draw_typed(c, inner, inner.y + body_rows + 1, d->typed);
    draw_choices(c, inner, box.y + box.height - 2, d);
}
