#include "tui/actions.h"

#include <stdio.h>

#include "formats/paste.h"
#include "formats/record.h"
#include "formats/scan.h"
#include "host/language.h"
#include "host/saved_games.h"
#include "host/streams.h"
#include "messages/games.h"
#include "messages/sentences.h"
#include "tui/games_list.h"
#include "tui/menu.h"
#include "tui/preset_list.h"
#include "ui/command.h"
#include "ui/offers.h"

static void say_help(ttt_text *text, const ttt_rules *rules)
{
    ttt_say_goal(text, rules);
    ttt_addf(text, "\n%s\n%s",
             tr(ttt_is_3x3(rules)
                    ? TTT_WORDS("Click a square, type 1 to 9, or use arrows and Enter.")
                    : TTT_WORDS("Click a square, use arrows and Enter, or g to name it.")),
             tr(TTT_WORDS("< and > look back and on; Home and End go all the way.")));
}

ttt_text *new_message(face *f, bool warning)
{
    f->warning = warning;
    ttt_text_clear(&f->message);
    f->message.language = f->aside.language = f->game->keeper.notice.language = player_language();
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
    if (view->board.status == TTT_ONGOING)
        f->bounce.result_seen = 0;
    if (view->news.event == TTT_SET_BEGAN || f->pointer >= ttt_area(&view->board.rules))
        f->pointer = ttt_centre(&view->board.rules);
}

static void show_final_score(face *f)
{
    const ttt_view *view = f->game->view;
    dialog_open(&f->dialog, DIALOG_FINAL_SCORE);
    ttt_say_score(&f->dialog.body, &view->news.final, &view->seating);
    if (view->just_aside != TTT_NOTHING_ASIDE)
        ttt_addf(&f->dialog.body, "\n%s", tr(TTT_WORDS("Esc returns to this set.")));
}

/* Puts the question of TTT_NEEDS_CONSENT or TTT_NEEDS_A_SIDE. */
static void ask_before(face *f, ttt_action action, ttt_refusal need)
{
    const ttt_view *view = f->game->view;
    const ttt_setup *players = &view->game.setup;
    dialog *d = &f->dialog;
    dialog_open(d, need == TTT_NEEDS_A_SIDE    ? DIALOG_RESIGNER
                   : action.verb == TTT_RESIGN ? DIALOG_RESIGN
                   : action.verb == TTT_FORGET ? DIALOG_FORGET
                   : action.verb == TTT_CLEAR  ? DIALOG_CLEAR
                                               : DIALOG_RETRY);
    d->action = action;
    d->action.agreed = true;
    d->choice = last_choice(d); /* a second Enter must not agree */
    ttt_say_refusal(&d->body, view, &action, need);
    if (action.verb == TTT_FORGET) {
        ttt_listed line = ttt_target_of(view, &action);
        ttt_add(&d->body, "\n");
        say_listed_game(&d->body, &line);
    } else if (need == TTT_NEEDS_A_SIDE && (*players->x.name || *players->o.name)) {
        ttt_add(&d->body, "\n");
        ttt_say_players(&d->body, players);
    }
}

/* Opens Games at that row, unless it is empty. */
static void show_games(face *f, int row)
{
    int count = count_games(f->game->view);
    if (count == 0)
        return;
    ask(f, DIALOG_GAMES, TTT_WORDS("Choose with up and down, or click."));
    dialog_choose_row(&f->dialog, f->game->view, row < count ? row : count - 1);
}

/* To ask again would start the thinking afresh. */
static bool is_under_way(const face *f, ttt_verb verb)
{
    return (verb == TTT_MOVE && f->thinking == TTT_TASK_MOVE && !f->game->view->auto_playing) ||
           (verb == TTT_HINT && f->thinking == TTT_TASK_HINT);
}

void act(face *f, ttt_action action)
{
    const ttt_view *view = f->game->view;
    if (is_under_way(f, action.verb))
        return;
    if (view->place == TTT_PLAYING)
        f->pointer_in_play = f->pointer;
    int area = ttt_area(&view->board.rules);
    ttt_refusal refusal = session_act(f->game, &action);
    if (ttt_area(&view->board.rules) != area)
        f->pointer = ttt_centre(&view->board.rules);
    if (refusal == TTT_NEEDS_CONSENT || refusal == TTT_NEEDS_A_SIDE) {
        ask_before(f, action, refusal);
    } else if (refusal == TTT_NEEDS_AN_OPPONENT) {
        dialog_open(&f->dialog, DIALOG_PLAY_ON);
        ttt_say_refusal(&f->dialog.body, view, &action, refusal);
    } else if (refusal != TTT_ALLOWED) {
        ttt_say_refusal(new_message(f, true), view, &action, refusal);
    } else if (action.verb == TTT_GAMES) {
        show_games(f, first_game_row(view));
        if (f->dialog.kind == NO_DIALOG)
            TTT_SAY(new_message(f, false), TTT_NO_GAMES_TEXT);
    } else {
        if (action.verb == TTT_BACK && view->place == TTT_PLAYING)
            f->pointer = f->pointer_in_play;
        note_news(f);
        if (action.verb == TTT_STOP)
            show_final_score(f);
    }
}

void place(face *f, int square)
{
    if (square != TTT_NO_SQUARE)
        f->pointer = square;
    f->pointer_hidden = true;
    act(f, (ttt_action){.verb = TTT_PLACE, .number = square});
}

void ask(face *f, dialog_kind kind, const char *body)
{
    dialog_open(&f->dialog, kind);
    TTT_SAY(&f->dialog.body, body);
}

static void ask_where_to_save(face *f)
{
    const ttt_view *view = f->game->view;
    ttt_record record = ttt_record_in_view(view);
    if (view->study.editing) {
        ttt_say_refusal(new_message(f, true), view, &(ttt_action){.verb = TTT_EDIT},
                        TTT_STILL_EDITING);
        return;
    }
    if (ttt_is_blank(&record.game)) {
        TTT_SAY(new_message(f, true), "There is nothing to save yet: the board is empty.");
        return;
    }
    ask(f, DIALOG_SAVE,
        view->place == TTT_PLAYING && ttt_is_blank(&view->game)
            ? TTT_WORDS("The board is empty, so this saves the last finished game.")
            : "");
    TTT_SAY(&f->dialog.body, "Type a name for the file, such as game.txt.");
}

void press_button(face *f, int control)
{
    switch (control) {
    case TTT_SET_UP:
        ask(f, DIALOG_SET_UP, TTT_WORDS("Use the arrows, or click."));
        f->dialog.form.values.setup = f->game->view->set.setup;
        break;
    case TTT_SAVE:
        ask_where_to_save(f);
        break;
    case TTT_LOAD:
        ask(f, DIALOG_LOAD,
            TTT_WORDS("Type the name of the file. It opens in Study, and your game waits."));
        break;
    case TTT_PASTE:
        ask(f, DIALOG_PASTE,
            TTT_WORDS("Paste or type a position, such as X../.O./..., or a game's moves."));
        break;
    case TTT_LANGUAGE:
        dialog_open(&f->dialog, DIALOG_LANGUAGE);
        f->dialog.field = find_language(ttt_language_code(player_language()));
        break;
    case TTT_HELP:
        dialog_open(&f->dialog, DIALOG_MENU);
        say_help(&f->dialog.body, &f->game->view->board.rules);
        break;
    case TTT_QUIT:
        f->done = true;
        break;
    default:
        act(f, (ttt_action){.verb = (ttt_verb)control});
    }
}

void run_command(face *f, const char *line, bool agreed)
{
    const ttt_view *view = f->game->view;
    char copy[128];
    ttt_command command;
    ttt_problem problem;
    snprintf(copy, sizeof copy, "%s", line);
    if (ttt_read_command(copy, TTT_IN_TERMINAL, &view->board.rules, &view->set.setup, &command,
                         &problem)) {
        command.action.agreed = agreed;
        act(f, command.action);
    } else {
        ttt_say_problem(new_message(f, true), &problem);
    }
}

static void place_typed(face *f, char *typed)
{
    const ttt_view *view = f->game->view;
    ttt_command command;
    ttt_problem problem;
    bool is_square = ttt_read_command(typed, TTT_IN_TERMINAL, &view->board.rules, &view->set.setup,
                                      &command, &problem) &&
                     command.control == TTT_PLACE;
    place(f, is_square ? command.action.number : TTT_NO_SQUARE);
}

static void save(face *f, const char *name, bool replace)
{
    save_result result = save_game(f->game, name, replace, new_message(f, false));
    f->warning = result == SAVE_FAILED;
    if (result != SAVE_WOULD_REPLACE)
        return;
    /* The same dialog goes on, since it holds the name. */
    f->dialog.kind = DIALOG_REPLACE;
    f->dialog.choice = 1;
    ttt_text_clear(&f->dialog.body);
    TTT_SAY(&f->dialog.body, "There is already a file {file}. Replace it?", ttt_quote(name).text);
    TTT_SAY(new_message(f, false), "Not saved.");
}

static void load(face *f, const char *name)
{
    ttt_action action;
    if (read_saved_game(name, &f->game->view->set.setup, &action, &f->aside))
        act(f, action);
    else
        new_message(f, true);
}

static void paste(face *f, ttt_text *text)
{
    ttt_action action;
    if (ttt_read_paste(must_have_text(text), &f->game->view->board.rules, &action, &f->aside))
        act(f, action);
    else
        new_message(f, true);
}

static void speak(face *f, int language)
{
    change_language(language, &f->aside);
    note_news(f);
}

static void take_listed(face *f, int row, int choice)
{
    ttt_action action = action_on_row(f->game->view, row, choice);
    if (action.verb == TTT_FORGET) {
        /* Nothing is kept or read before the answer, so the number still means this game. */
        ask_before(f, action, TTT_NEEDS_CONSENT);
        f->dialog.field = row;
    } else {
        act(f, action);
    }
}

void take_answer(face *f, dialog_answer answer)
{
    dialog *d = &f->dialog;
    dialog_kind kind = d->kind;
    preset_list list = list_of(d);
    if (answer == STILL_OPEN)
        return;
    d->kind = NO_DIALOG;
    if (kind == DIALOG_FINAL_SCORE) {
        f->done = answer == SECOND_CHOICE;
        if (answer == DISMISSED && f->game->view->just_aside != TTT_NOTHING_ASIDE)
            act(f, (ttt_action){.verb = TTT_RESTORE});
    } else if (kind == DIALOG_GAMES && answer < FIRST_CHOICE + GAMES_CHOICES) {
        take_listed(f, d->field, (int)answer - FIRST_CHOICE);
    } else if (kind == DIALOG_FORGET) {
        if (answer == FIRST_CHOICE)
            act(f, d->action);
        show_games(f, d->field);
    } else if (kind == DIALOG_RESIGNER && answer <= SECOND_CHOICE) {
        d->action.by = answer == FIRST_CHOICE ? TTT_X : TTT_O;
        act(f, d->action);
    }
    if (answer != FIRST_CHOICE)
        return;
    ttt_add(&d->pasted, d->typed);
    char *typed = ttt_trim(d->typed);
    if (kind == DIALOG_PASTE)
        paste(f, &d->pasted);
    else if (kind == DIALOG_SET_UP)
        act(f, (ttt_action){.verb = TTT_SET_UP, .setup = d->form.values.setup});
    else if (kind == DIALOG_RETRY || kind == DIALOG_CLEAR || kind == DIALOG_RESIGN)
        act(f, d->action);
    else if (kind == DIALOG_MENU)
        press_button(f, menu_control(d->field));
    else if (kind == DIALOG_OPPONENT || kind == DIALOG_GAME || kind == DIALOG_PLAY_ON)
        run_command(f, presets_of(f->game->view, list).at[d->field].command, true);
    else if (kind == DIALOG_LANGUAGE)
        speak(f, d->field);
    else if (kind == DIALOG_SQUARE && *typed)
        place_typed(f, typed);
    else if (kind == DIALOG_LOAD && *typed)
        load(f, typed);
    else if ((kind == DIALOG_SAVE || kind == DIALOG_REPLACE) && *typed)
        save(f, typed, kind == DIALOG_REPLACE);
}
