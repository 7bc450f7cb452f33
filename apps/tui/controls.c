#include "tui/controls.h"

#include "formats/scan.h"
#include "rules/wording.h"
#include "tui/actions.h"
#include "tui/layout.h"
#include "tui/menu.h"
#include "tui/preset_list.h"
#include "ui/offers.h"
#include "ui/study_view.h"

int pointer_after(const ttt_rules *rules, int pointer, int key)
{
    int col = pointer % rules->cols + (key == ARROW_RIGHT) - (key == ARROW_LEFT);
    int row = pointer / rules->cols + (key == ARROW_DOWN) - (key == ARROW_UP);
    return ttt_within(rules, col, row) ? row * rules->cols + col : pointer;
}

static bool is_digit(int key)
{
    return key >= '0' && key <= '9';
}

bool names_a_column(const face *f, int key)
{
    const ttt_setup *setup = &f->game->view->game.setup;
    return !f->pasting && f->dialog.kind == NO_DIALOG && !ttt_is_3x3(&setup->rules) &&
           (ttt_mode_of(setup) != TTT_C2C || f->game->view->place == TTT_STUDYING) && key <= 'z' &&
           ttt_is_letter((char)key) && ttt_lower((char)key) - 'a' < setup->rules.cols;
}

bool is_row_after_letter(const face *f, int key)
{
    return f->letter && is_digit(key) && key != '0' && key - '0' <= f->game->view->board.rules.rows;
}

static bool take_offer(face *f, int key)
{
    ttt_offer offers[TTT_MOST_OFFERS];
    for (int i = 0, count = ttt_list_offers(f->game->view, offers); i < count; i++) {
        if (key_named(offers[i].key) == key) {
            run_command(f, offers[i].command, false);
            return true;
        }
    }
    return false;
}

static void choose_preset(face *f, preset_list list)
{
    ask(f, list == GAME_LIST ? DIALOG_GAME : DIALOG_OPPONENT,
        list == GAME_LIST ? TTT_WORDS("Which game would you like?")
                          : TTT_WORDS("Who would you like to play?"));
    listed_presets all = presets_of(f->game->view, list);
    f->dialog.field = chosen_preset(&all);
}

static void press(face *f, int key)
{
    if (take_offer(f, key))
        return;
    if (key >= ARROW_UP && key <= ARROW_LEFT) {
        f->pointer = pointer_after(&f->game->view->board.rules, f->pointer, key);
        f->pointer_hidden = false;
    } else if (key == ENTER || key == ' ') {
        place(f, f->pointer);
        f->pointer_hidden = false;
    } else if (is_digit(key) && ttt_is_3x3(&f->game->view->board.rules)) {
        place(f, key - '1');
    } else if (is_digit(key) || key == 'g') {
        ask(f, DIALOG_SQUARE, TTT_WORDS("Type a square's name, such as b2, or its number."));
        if (is_row_after_letter(f, key))
            edit_line(f->dialog.typed, sizeof f->dialog.typed, ttt_lower((char)f->letter));
        if (is_digit(key))
            edit_line(f->dialog.typed, sizeof f->dialog.typed, key);
    } else if (key == OPPONENT_KEY || key == GAME_KEY) {
        choose_preset(f, key == GAME_KEY ? GAME_LIST : OPPONENT_LIST);
    } else if (control_for(key) >= 0) {
        press_button(f, control_for(key));
    }
}

static void click(face *f, target hit)
{
    if (f->dialog.kind != NO_DIALOG)
        take_answer(f, dialog_click(&f->dialog, f->game->view, hit));
    else if (hit.kind == ON_SQUARE)
        place(f, hit.index);
    else if (hit.kind == ON_BUTTON)
        press_button(f, hit.index);
    else if (hit.kind == ON_OFFER)
        take_offer(f, hit.index);
    else if (hit.kind == ON_KEY)
        press(f, hit.index);
    else if (hit.kind == ON_OPPONENT || hit.kind == ON_GAME)
        run_command(f,
                    presets_of(f->game->view, hit.kind == ON_GAME ? GAME_LIST : OPPONENT_LIST)
                        .at[hit.index]
                        .command,
                    false);
    else if (hit.kind == ON_MOVE)
        act(f, ttt_action_to_visit(f->game->view, hit.index));
    else if (hit.kind == ON_BAR)
        act(f, (ttt_action){.verb = TTT_GO_TO, .number = hit.index});
    else if (hit.kind == ON_CANDIDATE)
        act(f, (ttt_action){.verb = TTT_FOLLOW, .number = hit.index, .plies = hit.value});
}

/* The menu is the key help, so the keys that it names work while it is open. */
static void press_in_dialog(face *f, int key)
{
    if (f->dialog.kind == DIALOG_MENU && control_for(key) >= 0 && control_for(key) != TTT_HELP) {
        f->dialog.kind = NO_DIALOG;
        press_button(f, control_for(key));
    } else if (is_row_after_letter(f, key)) {
        press(f, key); /* the g that asked for a square was its column */
    } else {
        take_answer(f, dialog_press(&f->dialog, f->game->view, key));
    }
}

bool would_place(const face *f, event e, target hit)
{
    return !f->pasting && f->dialog.kind == NO_DIALOG &&
           (hit.kind == ON_SQUARE || e.key == ENTER || e.key == ' ' || e.key == 'g' ||
            is_digit(e.key));
}

bool would_act(const face *f, event e, target hit)
{
    return would_place(f, e, hit) || (!f->pasting && f->dialog.kind == NO_DIALOG &&
                                      (hit.kind != NO_TARGET || control_for(e.key) >= 0 ||
                                       e.key == OPPONENT_KEY || e.key == GAME_KEY));
}

void obey_event(face *f, const canvas *shown, event e, target hit)
{
    if (e.key != IGNORED && f->aside_seen)
        ttt_text_clear(&f->aside);
    f->aside_seen &= e.key == IGNORED;
    if (e.key == PASTE_BEGINS || e.key == PASTE_ENDS) {
        f->pasting = e.key == PASTE_BEGINS;
    } else if (f->pasting) {
        dialog_paste(&f->dialog, e.key);
    } else if (e.key == CLICK) {
        click(f, hit);
    } else if (e.key == CONTROL_D) {
        f->done = true;
    } else if (f->dialog.kind != NO_DIALOG) {
        press_in_dialog(f, e.key);
    } else if (e.key == 'q' || e.key == 's' ||
               lay_out(shown->width, shown->height, &f->game->view->board.rules).fits) {
        press(f, with_vi_keys(e.key)); /* nothing is played on a board that cannot be seen */
    }
}
