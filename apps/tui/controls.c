/* From keys and clicks to the game set's actions. */
#include "host/saved_games.h"
#include "text/command.h"
#include "text/offers.h"
#include "text/scan.h"
#include "text/sentences.h"
#include "tui/face.h"
#include "tui/games_list.h"
#include "tui/layout.h"

static const double double_click_seconds = 0.4;

static void say_help(ttt_text *text)
{
    ttt_add(text, "1 to 9, or arrows and Enter, place a mark; g asks for a square by name.");
    for (const ttt_control *row = ttt_controls; row < ttt_controls + TTT_CONTROLS; row++)
        if (row->place == TTT_IN_PANEL && !(row->not_in & TTT_IN_TERMINAL))
            ttt_addf(text, "\n%s  %s", row->keys[0], row->help);
}

static int centre_of(const ttt_rules *rules)
{
    return rules->rows / 2 * rules->cols + rules->cols / 2;
}

static ttt_text *new_message(face *f, bool warning)
{
    f->warning = warning;
    ttt_text_clear(&f->message);
    return &f->message;
}

void note_trouble(face *f)
{
    ttt_add_gap(&f->aside);
    ttt_add_harmless(&f->aside, ttt_string(&f->game->keeper.notice));
    ttt_text_clear(&f->game->keeper.notice);
}

void note_news(face *f)
{
    const ttt_view *view = f->game->view;
    ttt_text *message = new_message(f, false);
    note_trouble(f);
    ttt_say_message(message, view);
    if (view->news.event == TTT_SET_BEGAN || f->pointer >= ttt_area(&view->board.rules))
        f->pointer = centre_of(&view->board.rules);
}

static void act(face *f, ttt_action action)
{
    const ttt_view *view = f->game->view;
    ttt_refusal refusal = session_act(f->game, &action);
    if (refusal == TTT_NEEDS_CONSENT) {
        dialog_open(&f->dialog, DIALOG_RETRY);
        ttt_say_refusal(&f->dialog.body, view, &action, refusal);
        f->dialog.action = action;
        f->dialog.action.agreed = true;
        f->dialog.choice = 1; /* a second Enter must not drop moves */
    } else if (refusal != TTT_ALLOWED) {
        ttt_say_refusal(new_message(f, true), view, &action, refusal);
    } else {
        note_news(f);
    }
    if (refusal == TTT_ALLOWED && view->news.event == TTT_SET_STOPPED) {
        dialog_open(&f->dialog, DIALOG_FINAL_SCORE);
        ttt_say_score(&f->dialog.body, &view->news.final, &view->standing.setup);
        ttt_add(&f->dialog.body, view->news.aside ? "\nEsc returns to this set." : "");
    } else if (action.verb == TTT_GAMES && count_games(view) == 0) {
        ttt_add(new_message(f, false), "No game has been finished or put aside yet.");
    } else if (action.verb == TTT_GAMES) {
        dialog_open(&f->dialog, DIALOG_GAMES);
        ttt_add(&f->dialog.body, "Up and down choose a game. Esc closes this box.");
        f->dialog.games = count_games(view);
    }
}

static void place(face *f, int square)
{
    if (square != TTT_NO_SQUARE)
        f->pointer = square;
    f->pointer_hidden = true;
    act(f, (ttt_action){.verb = TTT_PLACE, .number = square});
}

static void ask(face *f, dialog_kind kind, const char *body)
{
    dialog_open(&f->dialog, kind);
    ttt_add(&f->dialog.body, body);
}

static void press_button(face *f, int id)
{
    switch (id) {
    case TTT_SET_UP:
        ask(f, DIALOG_SET_UP, "Use the arrows, or click. A change starts a new set.");
        f->dialog.form = (ttt_form){.setup = f->game->view->standing.setup};
        break;
    case TTT_SAVE:
        ask(f, DIALOG_SAVE, "Type a name for the file, such as game.txt.");
        break;
    case TTT_LOAD:
        ask(f, DIALOG_LOAD, "Type the name of the file. Its game takes the place of this one.");
        break;
    case TTT_HELP:
        dialog_open(&f->dialog, DIALOG_HELP);
        say_help(&f->dialog.body);
        break;
    case TTT_QUIT:
        f->done = true;
        break;
    default:
        act(f, (ttt_action){.verb = (ttt_verb)id});
    }
}

static void place_typed(face *f, char *typed)
{
    ttt_command command;
    ttt_problem problem;
    bool is_square = ttt_read_command(typed, TTT_IN_TERMINAL, &f->game->view->standing.setup,
                                      &command, &problem) &&
                     command.control == TTT_PLACE;
    place(f, is_square ? command.action.number : TTT_NO_SQUARE);
}

static void save(face *f, const char *name, bool replace)
{
    save_result result = save_game(name, replace, &f->game->view->standing, new_message(f, false));
    f->warning = result == SAVE_FAILED;
    if (result != SAVE_WOULD_REPLACE)
        return;
    /* The same dialog goes on, since it holds the name. */
    f->dialog.kind = DIALOG_REPLACE;
    f->dialog.choice = 1;
    ttt_text_clear(&f->dialog.body);
    ttt_addf(&f->dialog.body, "There is already a file %s. Replace it?", ttt_quote(name).text);
    ttt_add(new_message(f, false), "Not saved.");
}

static void load(face *f, const char *name)
{
    ttt_action action;
    if (read_saved_game(name, &f->game->view->standing.setup, &action, &f->aside))
        act(f, action);
    else
        new_message(f, true);
}

static void take_answer(face *f, dialog_answer answer)
{
    dialog *d = &f->dialog;
    dialog_kind kind = d->kind;
    if (answer == STILL_OPEN)
        return;
    d->kind = NO_DIALOG;
    f->done = kind == DIALOG_FINAL_SCORE && answer == SECOND_CHOICE;
    if (kind == DIALOG_FINAL_SCORE && answer == DISMISSED && f->game->view->news.aside)
        act(f, (ttt_action){.verb = TTT_RESTORE});
    if (kind == DIALOG_GAMES && answer != DISMISSED)
        act(f, (ttt_action){.verb = TTT_RESTORE, .number = d->field + 1});
    if (kind == DIALOG_GAMES && answer == SECOND_CHOICE)
        act(f, (ttt_action){.verb = TTT_REVIEW});
    if (answer != FIRST_CHOICE)
        return;
    char *typed = ttt_trim(d->typed);
    if (kind == DIALOG_SET_UP)
        act(f, (ttt_action){.verb = TTT_SET_UP, .setup = d->form.setup});
    else if (kind == DIALOG_RETRY)
        act(f, d->action);
    else if (kind == DIALOG_SQUARE && *typed)
        place_typed(f, typed);
    else if (kind == DIALOG_LOAD && *typed)
        load(f, typed);
    else if ((kind == DIALOG_SAVE || kind == DIALOG_REPLACE) && *typed)
        save(f, typed, kind == DIALOG_REPLACE);
}

static void move_pointer(face *f, int key)
{
    const ttt_rules *rules = &f->game->view->board.rules;
    int col = f->pointer % rules->cols + (key == ARROW_RIGHT) - (key == ARROW_LEFT);
    int row = f->pointer / rules->cols + (key == ARROW_DOWN) - (key == ARROW_UP);
    if (col >= 0 && col < rules->cols && row >= 0 && row < rules->rows)
        f->pointer = row * rules->cols + col;
}

static int control_for(int key)
{
    const char typed[] = {(char)(key < 0x80 ? key : 0), '\0'};
    return ttt_control_for_key(key == HOME ? "Home" : key == END ? "End" : typed, TTT_IN_TERMINAL);
}

static void press(face *f, int key)
{
    bool digit = key >= '0' && key <= '9';
    if (key >= ARROW_UP && key <= ARROW_LEFT) {
        move_pointer(f, key);
        f->pointer_hidden = false;
    } else if (key == ENTER || key == ' ') {
        place(f, f->pointer);
        f->pointer_hidden = false;
    } else if (digit && ttt_is_3x3(&f->game->view->board.rules)) {
        place(f, key - '1');
    } else if (digit || key == 'g') {
        ask(f, DIALOG_SQUARE, "Type a square's name, such as b2, or its number.");
        f->dialog.typed[0] = (char)(digit ? key : '\0');
    } else if (control_for(key) >= 0) {
        press_button(f, control_for(key));
    }
}

static void take_offer(face *f, int index)
{
    ttt_offer offers[TTT_MOST_OFFERS];
    ttt_command command;
    ttt_problem problem;
    if (index < ttt_list_offers(f->game->view, offers) &&
        ttt_read_command(offers[index].command, TTT_IN_TERMINAL, &f->game->view->standing.setup,
                         &command, &problem))
        act(f, command.action);
}

static void click(face *f, target hit)
{
    if (f->dialog.kind != NO_DIALOG)
        take_answer(f, dialog_click(&f->dialog, hit));
    else if (hit.kind == ON_SQUARE)
        place(f, hit.index);
    else if (hit.kind == ON_BUTTON)
        press_button(f, hit.index);
    else if (hit.kind == ON_OFFER)
        take_offer(f, hit.index);
    else if (hit.kind == ON_MOVE)
        act(f, (ttt_action){.verb = TTT_GO_TO, .number = hit.index});
}

void take_event(face *f, const canvas *shown, event e, double now)
{
    dialog_kind before = f->dialog.kind;
    if (e.key != IGNORED && f->aside_seen)
        ttt_text_clear(&f->aside);
    f->aside_seen &= e.key == IGNORED;
    if (e.key == PASTE_BEGINS || e.key == PASTE_ENDS) {
        f->pasting = e.key == PASTE_BEGINS;
    } else if (f->pasting) {
        dialog_paste(&f->dialog, e.key);
    } else if (e.key == CLICK) {
        /* Half of a double click must not land on what the other half brought up. */
        if (e.x == f->last_click.x && e.y == f->last_click.y &&
            now < f->last_click_time + double_click_seconds)
            return;
        click(f, hit_test(shown, e.x, e.y));
        f->last_click = f->dialog.kind != before ? e : (event){.x = -1};
        f->last_click_time = now;
    } else if (e.key == CONTROL_D) {
        f->done = true;
    } else if (before != NO_DIALOG) {
        take_answer(f, dialog_press(&f->dialog, e.key));
    } else if (e.key == 'q' || e.key == 's' ||
               lay_out(shown->width, shown->height, &f->game->view->board.rules).fits) {
        press(f, with_vi_keys(e.key)); /* nothing is played on a board that cannot be seen */
    }
}
