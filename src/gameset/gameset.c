/* What each action does, once allowed.c has allowed it. */
#include "gameset/gameset.h"

#include <stdlib.h>

#include "gameset/sets.h"
#include "gameset/study.h"
#include "gameset/study_allowed.h"
#include "rules/lines.h"

enum { BEAT_MS = 450, AUTO_PACE_MS = 600, RESULT_HOLD_MS = 2000 };

/* ---- Looking through the history ---- */

static void move_to_first_state(ttt_view *view)
{
    ttt_move_to_state(view, view->game.given);
}

static void move_to_previous_state(ttt_view *view)
{
    ttt_move_to_state(view, view->cursor - 1);
}

static void move_to_next_state(ttt_view *view)
{
    ttt_move_to_state(view, view->cursor + 1);
}

static void move_to_last_state(ttt_view *view)
{
    ttt_move_to_state(view, view->game.moves.count);
}

/* ---- Moves and results ---- */

/* Under taking turns, whoever followed in that game leads the next, on whichever side they are now.
 */
static void pass_the_lead(ttt_set *set, const ttt_game *game)
{
    ttt_mark led = game->setup.rules.lead;
    if (set->setup.alternate)
        set->setup.rules.lead = game->swapped == set->swapped ? ttt_other(led) : led;
}

static void update_result(ttt_gameset *gameset)
{
    ttt_view *view = &gameset->view;
    if (!view->archive.is_stored)
        ttt_count_in_set(&view->set.logged, view->set.id, &view->game, 1);
    pass_the_lead(&view->set, &view->game);
    ttt_file_set(gameset);
}

static void check_result(ttt_gameset *gameset)
{
    ttt_view *view = &gameset->view;
    view->news.ended = view->board.status;
    if (view->board.status == TTT_ONGOING)
        return;
    view->auto_playing &= !gameset->auto_plays_out && view->set.setup.auto_next;
    gameset->just_ended = true;
    if (!view->game.practice)
        update_result(gameset);
}

static void play_on(ttt_gameset *gameset, bool was_asked_for, ttt_event event)
{
    ttt_view *view = &gameset->view;
    view->game.redo_count = 0;
    ttt_show_game(view, view->game, event);
    if (!view->game.id && (was_asked_for || view->board.status != TTT_ONGOING))
        view->game.id = ttt_new_id(gameset);
    ttt_file_game(gameset);
    check_result(gameset);
}

static void concede(ttt_gameset *gameset, ttt_status result)
{
    gameset->view.game.conceded = result;
    play_on(gameset, true, TTT_CONCEDED);
}

static void make_next_move(ttt_gameset *gameset, int square, bool was_asked_for)
{
    ttt_view *view = &gameset->view;
    ttt_squares_add(&view->game.moves, square);
    play_on(gameset, was_asked_for, TTT_MOVED);
    if (view->auto_playing && !gameset->auto_plays_out && ttt_is_dead(&view->board))
        concede(gameset, TTT_DRAWN);
}

static bool human_to_move(const ttt_view *view)
{
    return ttt_is_human(&view->game.setup, ttt_board_turn(&view->board));
}

/* ---- Taking moves back ---- */

static void take_back_to(ttt_gameset *gameset, int count, ttt_event event)
{
    ttt_view *view = &gameset->view;
    ttt_game *game = &view->game;
    if (ttt_is_finished(game))
        ttt_practise(gameset, *game, event);
    game->assisted |= count < game->moves.count;
    game->redo_count += game->moves.count - count;
    game->moves.count = count;
    game->conceded = TTT_ONGOING;
    ttt_show_game(view, *game, event);
    ttt_file_game(gameset);
}

/* Goes on to where a person is to move again, as Undo goes back. */
static void redo(ttt_gameset *gameset)
{
    ttt_view *view = &gameset->view;
    do {
        view->game.moves.count++;
        view->game.redo_count--;
        ttt_show_game(view, view->game, TTT_REDONE);
    } while (view->game.redo_count > 0 && ttt_computer_is_due(view));
    ttt_file_game(gameset);
}

/* The whole game stays in the archive, and a copy goes on. Only a copy of our own unfinished game
 * can still be counted. */
static void retry(ttt_gameset *gameset, const ttt_action *action)
{
    ttt_view *view = &gameset->view;
    const ttt_game game = ttt_game_to_play_on(view, action);
    int cursor = view->cursor;
    bool is_in_play = (view->place == TTT_PLAYING && action->opponent == TTT_SAME_OPPONENT) ||
                      (game.id && game.id == view->game_in_play);
    ttt_leave_study(gameset);
    /* A file's finished game is not kept for being looked at, but must outlive its copy. */
    if (view->game.loaded && !view->game.id && ttt_is_finished(&view->game)) {
        view->game.id = ttt_new_id(gameset);
        ttt_file_game(gameset);
    }
    if (!is_in_play && game.set == view->set.id) {
        ttt_put_aside(view, false);
        ttt_practise(gameset, game, TTT_RETRIED);
    } else if (!is_in_play) {
        ttt_setup setup = view->set.setup;
        ttt_rules rules = game.setup.rules;
        rules.lead = setup.rules.lead; /* which alone is no reason for a new set */
        if (!game.set && !ttt_same_rules(&rules, &setup.rules))
            setup.rules = game.setup.rules;
        ttt_load_into_play(gameset, game, &setup);
    } else if (cursor < game.moves.count) {
        view->game.id = 0;
    }
    take_back_to(gameset, cursor, TTT_RETRIED);
    if (!human_to_move(view))
        gameset->asked = TTT_TASK_MOVE;
}

/* ---- Actions ---- */

static void place(ttt_gameset *gameset, const ttt_action *action)
{
    if (ttt_in_the_past(&gameset->view))
        retry(gameset, action);
    if (human_to_move(&gameset->view))
        make_next_move(gameset, action->number, true);
}

static void hint(ttt_gameset *gameset, bool whole, ttt_hint_step shown)
{
    if (shown != TTT_NO_HINT && !whole) {
        gameset->view.hint_step = shown == TTT_HINT_NUDGE ? TTT_HINT_SQUARE : TTT_HINT_VALUES;
    } else {
        gameset->asked = TTT_TASK_HINT;
        gameset->asked_step = whole ? TTT_HINT_VALUES : TTT_HINT_NUDGE;
    }
}

/* Every change starts here: it makes tasks that are still out stale. */
static void begin_change(ttt_gameset *gameset)
{
    gameset->ticket++;
    gameset->asked = TTT_NO_TASK;
    gameset->view.refutation_shown = 0;
    gameset->view.hint_step = TTT_NO_HINT;
    gameset->view.news = (ttt_news){.event = TTT_LOOKED};
}

/* These are about play, so from Study they first go back to it. */
static void manage_play(ttt_gameset *gameset, const ttt_action *action)
{
    ttt_view *view = &gameset->view;
    bool was_studying = view->place == TTT_STUDYING;
    ttt_leave_study(gameset);
    if (action->verb == TTT_SET_UP)
        ttt_change_setup(gameset, action);
    else if (action->verb == TTT_STOP)
        ttt_stop(gameset);
    else if (action->verb == TTT_RESTORE)
        ttt_restore(gameset, ttt_target_of(view, action));
    else if (action->verb == TTT_LOAD)
        ttt_load_into_play(gameset, action->game, &action->setup);
    else if (action->verb == TTT_INITIALIZE && (!was_studying || ttt_is_finished(&view->game)))
        ttt_initialize(gameset);
}

static void take_action(ttt_gameset *gameset, const ttt_action *action, ttt_hint_step hint_shown)
{
    ttt_view *view = &gameset->view;
    switch (action->verb) {
    case TTT_PLACE:
        place(gameset, action);
        break;
    case TTT_FIRST:
        move_to_first_state(view);
        break;
    case TTT_PREVIOUS:
        move_to_previous_state(view);
        break;
    case TTT_NEXT:
        move_to_next_state(view);
        break;
    case TTT_LAST:
        move_to_last_state(view);
        break;
    case TTT_GO_TO:
        ttt_move_to_state(view, action->number);
        break;
    case TTT_RETRY:
        retry(gameset, action);
        break;
    case TTT_UNDO:
        take_back_to(gameset, ttt_undo_target(&view->game), TTT_UNDONE);
        break;
    case TTT_REDO:
        redo(gameset);
        break;
    case TTT_MOVE:
        gameset->asked = TTT_TASK_MOVE;
        break;
    case TTT_AUTO:
        gameset->auto_plays_out = action->whole;
        gameset->asked = view->auto_playing ? TTT_TASK_MOVE : TTT_NO_TASK;
        view->news.event = view->auto_playing ? TTT_LOOKED : TTT_PAUSED;
        break;
    case TTT_HINT:
        hint(gameset, action->whole, hint_shown);
        break;
    case TTT_REVIEW:
        ttt_take_review(gameset, action);
        break;
    case TTT_STUDY:
        ttt_study_chosen(gameset, action);
        break;
    case TTT_RESIGN:
        concede(gameset, ttt_resigner(view, action) == TTT_X ? TTT_O_WON : TTT_X_WON);
        break;
    case TTT_AGREE_DRAW:
        concede(gameset, TTT_DRAWN);
        break;
    case TTT_FORGET:
        ttt_forget(view, ttt_target_of(view, action).game->id);
        break;
    default:
        if (action->verb == TTT_LOAD && !action->into_play)
            ttt_enter_study(gameset, action->game, &action->side_lines);
        else
            manage_play(gameset, action);
    }
}

ttt_refusal ttt_act(ttt_gameset *gameset, const ttt_action *action)
{
    ttt_view *view = &gameset->view;
    ttt_refusal refusal = ttt_check(view, action);
    if (refusal != TTT_ALLOWED || action->verb == TTT_GAMES)
        return refusal;
    if (action->verb == TTT_HINT && ttt_can_show_more(view)) {
        view->refutation_shown++;
        return TTT_ALLOWED;
    }
    ttt_hint_step hint_shown = view->hint_step;
    ttt_squares shown = ttt_moves_shown(view);
    begin_change(gameset);
    view->just_aside = TTT_NOTHING_ASIDE;
    gameset->just_ended = false; /* or auto-next would sweep away what the player is looking at */
    view->auto_playing = action->verb == TTT_AUTO && !view->auto_playing;
    if (view->place == TTT_PLAYING || !ttt_act_in_study(gameset, action, &shown)) {
        take_action(gameset, action, hint_shown);
        ttt_settle_study(view);
    }
    ttt_archive_changed(gameset);
    return TTT_ALLOWED;
}

/* ---- Tasks ---- */

static ttt_task_kind pending_kind(const ttt_gameset *gameset)
{
    const ttt_view *view = &gameset->view;
    if (gameset->asked != TTT_NO_TASK)
        return gameset->asked;
    if (view->review_state == TTT_REVIEWING)
        return TTT_TASK_REVIEW;
    if (ttt_nodes_for_candidates(view) > 0)
        return TTT_TASK_CANDIDATES;
    if (ttt_computer_is_due(view))
        return TTT_TASK_MOVE;
    return gameset->just_ended && view->set.setup.auto_next ? TTT_TASK_NEXT_GAME : TTT_NO_TASK;
}

bool ttt_next_task(const ttt_gameset *gameset, ttt_task *task)
{
    const ttt_view *view = &gameset->view;
    /* A copy: only a move that lands uses up a seed, so abandoned thinking changes no game. */
    ttt_random random = gameset->random;
    *task = (ttt_task){
        .kind = pending_kind(gameset),
        .ticket = gameset->ticket,
        .board = ttt_position_in_view(view),
        .nodes = ttt_nodes_for_candidates(view),
        .moves = view->game.moves,
        .step = ttt_step_of(&view->game.setup, ttt_board_turn(&view->board)),
        .seed = ttt_random_next(&random),
    };
    if (task->kind == TTT_TASK_REVIEW)
        task->review = ttt_review_next_step(&view->review);
    bool is_unasked_move = task->kind == TTT_TASK_MOVE && gameset->asked == TTT_NO_TASK;
    task->may_hurry = is_unasked_move && !view->auto_playing;
    if (is_unasked_move)
        task->pause_ms = task->may_hurry ? BEAT_MS : AUTO_PACE_MS;
    else if (task->kind == TTT_TASK_NEXT_GAME)
        task->pause_ms = RESULT_HOLD_MS;
    return task->kind != TTT_NO_TASK;
}

bool ttt_finish_task(ttt_gameset *gameset, const ttt_task_result *answer)
{
    ttt_view *view = &gameset->view;
    ttt_task_kind kind = pending_kind(gameset);
    bool was_asked_for = gameset->asked != TTT_NO_TASK || view->auto_playing;
    if (answer->ticket != gameset->ticket || kind == TTT_NO_TASK)
        return false;
    /* It has come back from another thread or a worker as bare bytes. */
    if (kind == TTT_TASK_MOVE && ttt_check_move(&view->board, answer->square) != TTT_OK)
        return false;
    if (kind == TTT_TASK_CANDIDATES)
        gameset->ticket++; /* and no more, since whatever was said or shown stays */
    else
        begin_change(gameset);
    switch (kind) {
    case TTT_TASK_MOVE:
        ttt_random_next(&gameset->random);
        view->news.stood_in = human_to_move(view);
        view->game.assisted |= view->news.stood_in;
        make_next_move(gameset, answer->square, was_asked_for);
        break;
    case TTT_TASK_HINT:
        view->hint = answer->hint;
        view->hint_step = gameset->asked_step;
        ttt_note_help(gameset);
        break;
    case TTT_TASK_REVIEW:
        ttt_take_reviewed_move(view, &answer->reviewed);
        ttt_settle_study(view);
        break;
    case TTT_TASK_CANDIDATES:
        ttt_take_candidates(&view->study, &answer->candidates);
        break;
    case TTT_TASK_NEXT_GAME:
        gameset->just_ended = false;
        view->just_aside = TTT_NOTHING_ASIDE;
        ttt_initialize(gameset);
        break;
    case TTT_NO_TASK:
        break;
    }
    ttt_archive_changed(gameset);
    return true;
}

/* ---- For the keeper ---- */

const ttt_game *ttt_game_in_play(const ttt_gameset *gameset)
{
    return gameset->view.place == TTT_PLAYING ? &gameset->view.game : &gameset->waiting.game;
}

ttt_archive *ttt_archive_of(ttt_gameset *gameset)
{
    return &gameset->view.archive;
}

void ttt_archive_changed(ttt_gameset *gameset)
{
    ttt_view *view = &gameset->view;
    const ttt_game *game = ttt_game_in_play(gameset);
    const ttt_set_entry *entry = ttt_find_set(&view->archive, view->set.id);
    if (entry)
        view->set.logged = entry->set.logged;
    view->game_in_play = game->id;
    view->seating = view->set.setup;
    bool swapped = game->set == view->set.id ? game->swapped : view->set.swapped;
    if (swapped != view->set.swapped)
        ttt_swap_players(&view->seating);
    view->score = ttt_score_of(&view->archive, &view->set, swapped);
    ttt_trim_archive(&view->archive, view->set.id);
}

void ttt_study_is_kept(ttt_gameset *gameset)
{
    gameset->view.study.unsaved = false;
    gameset->view.study.was_kept = true;
}

void ttt_add_side_lines(ttt_gameset *gameset, const ttt_tree *side_lines)
{
    ttt_merge_trees(&gameset->view.study.tree, side_lines);
    ttt_settle_study(&gameset->view);
}

void ttt_part_ways(ttt_gameset *gameset, ttt_game_entry *entry)
{
    ttt_game *copies[] = {&gameset->view.game, &gameset->waiting.game, &gameset->view.way_back,
                          &gameset->view.study.game};
    uint64_t id = ttt_new_id(gameset);
    for (size_t i = 0; i < sizeof copies / sizeof(ttt_game *); i++)
        if (copies[i]->id == entry->game.id)
            copies[i]->id = id;
    entry->game.id = id;
    entry->stored_print = 0;
}

/* ---- Starting ---- */

static bool is_latest_result(const ttt_archive *archive, uint64_t set, const ttt_game *game)
{
    for (int i = archive->game_count - 1; i >= 0; i--) {
        const ttt_game_entry *entry = &archive->games[i];
        if (entry->finished && entry->game.set == set && !entry->game.practice)
            return entry->game.id == game->id;
    }
    return false;
}

void ttt_resume(ttt_gameset *gameset, const ttt_set *set, const ttt_game *game)
{
    ttt_view *view = &gameset->view;
    begin_change(gameset);
    ttt_leave_study(gameset);
    view->set = *set;
    /* A result is kept before its set is, and a kill may have come between. */
    if (is_latest_result(&view->archive, set->id, game))
        pass_the_lead(&view->set, game);
    ttt_put_set(&view->archive, &view->set);
    view->game = *game;
    ttt_archive_changed(gameset);
    ttt_show_game(view, *game,
                  !ttt_is_blank(game) || ttt_score_games(&view->score) > 0 ? TTT_RESUMED
                                                                           : TTT_SET_BEGAN);
}

ttt_gameset *ttt_gameset_new(const ttt_setup *setup, uint64_t seed, uint64_t salt)
{
    ttt_gameset *gameset = calloc(1, sizeof *gameset);
    if (gameset) {
        ttt_set set = {.id = ttt_first_set_id(setup), .setup = *setup};
        ttt_game game = ttt_next_game_of(&set);
        gameset->random.state = seed;
        gameset->ids.state = salt;
        ttt_resume(gameset, &set, &game);
    }
    return gameset;
}

void ttt_gameset_free(ttt_gameset *gameset)
{
    if (gameset)
        ttt_archive_free(&gameset->view.archive);
    free(gameset);
}

void ttt_tell_time(ttt_gameset *gameset, ttt_moment now)
{
    now.order = now.order > gameset->now.order ? now.order : gameset->now.order;
    gameset->now = now;
}

const ttt_view *ttt_view_of(const ttt_gameset *gameset)
{
    return &gameset->view;
}
