#include "text/sentences.h"

#include <string.h>

#include "rules/game.h"
#include "rules/lines.h"
#include "text/coaching.h"
#include "text/names.h"

void ttt_say_players(ttt_text *text, const ttt_setup *setup)
{
    for (int move = 0; move < 2; move++) {
        ttt_mark mark = ttt_mover(&setup->rules, move);
        ttt_addf(text, "%s%s (%s)", move > 0 ? " against " : "",
                 mark == ttt_lone_human(setup) ? "you" : ttt_player_name(setup, mark),
                 ttt_mark_names[mark]);
    }
}

void ttt_say_rules(ttt_text *text, const ttt_rules *rules)
{
    ttt_addf(text, "%s, %d in a row%s", ttt_size_name(rules).text, rules->line,
             rules->misere ? " loses (misere)" : "");
}

void ttt_say_score(ttt_text *text, const ttt_score *score)
{
    ttt_addf(text, "X wins %ld, O wins %ld, Draws %ld", score->x_wins, score->o_wins, score->draws);
}

void ttt_say_result(ttt_text *text, const ttt_board *board)
{
    ttt_mark winner = ttt_winner(board->status);
    if (winner == TTT_NOBODY)
        ttt_add(text, "The game is a draw.");
    else if (board->rules.misere)
        ttt_addf(text, "%s completed a line, so %s has won!", ttt_mark_names[ttt_other(winner)],
                 ttt_mark_names[winner]);
    else
        ttt_addf(text, "%s has won!", ttt_mark_names[winner]);
}

void ttt_say_status(ttt_text *text, const ttt_view *view)
{
    const ttt_board *board = &view->board;
    const ttt_rules *rules = &board->rules;
    if (view->cursor == 0) {
        ttt_addf(text, "%s moves first.", ttt_mark_names[rules->lead]);
        return;
    }
    ttt_mark mover = ttt_mover(rules, view->cursor - 1);
    int square = view->standing.moves.at[view->cursor - 1];
    ttt_addf(text, "%s took %s", ttt_mark_names[mover], ttt_square_label(rules, square).text);

    ttt_squares threats = ttt_completing_squares(board, mover);
    if (board->status == TTT_ONGOING && !rules->misere && threats.count > 0) {
        ttt_add(text, " and threatens ");
        ttt_add_squares(text, rules, &threats, "and");
    }
    ttt_add(text, ".");
    if (board->status != TTT_ONGOING) {
        ttt_add(text, " ");
        ttt_say_result(text, board);
    }
}

static void say_event(ttt_text *text, const ttt_view *view)
{
    const ttt_news *news = &view->news;
    switch (news->event) {
    case TTT_SET_BEGAN:
        ttt_add(text, "A new set begins.");
        break;
    case TTT_SET_KEPT:
        ttt_add(text, "The set-up is unchanged.");
        break;
    case TTT_SET_STOPPED:
        ttt_add(text, "Final score: ");
        ttt_say_score(text, &news->final);
        ttt_add(text, ". A new set is ready.");
        break;
    case TTT_GAME_BEGAN:
        ttt_add(text, "New game.");
        break;
    case TTT_RESUMED:
        ttt_add(text, "Resumed where you left off.");
        break;
    case TTT_TAKEN_OVER:
        ttt_add(text, "The game goes on with the new players.");
        break;
    case TTT_RESTORED:
        ttt_add(text, view->standing.moves.count > 0 ? "The game is back." : "The set is back.");
        break;
    case TTT_MOVED:
        if (news->ended != TTT_ONGOING && !news->counted)
            ttt_add(text, "The score stays: this game was loaded, or is counted already.");
        break;
    case TTT_RETRIED:
        ttt_addf(text, "Playing on from move %d.", view->cursor);
        break;
    case TTT_UNDONE:
        ttt_addf(text, "Undone: back to move %d.", view->cursor);
        break;
    case TTT_REDONE:
        ttt_addf(text, "Redone: on to move %d.", view->cursor);
        break;
    case TTT_PAUSED:
        ttt_add(text, "Paused.");
        break;
    case TTT_HINTED:
        ttt_say_hint(text, &view->board, &view->hint);
        break;
    case TTT_REVIEWED:
        ttt_say_mistake_in_view(text, view);
        break;
    case TTT_LOADED:
    case TTT_LISTED:
    case TTT_LOOKED:
    case TTT_ASKED:
        break;
    }
}

void ttt_say_news(ttt_text *text, const ttt_view *view)
{
    /* On a screen it must outlast the computer's first move, which follows at once. */
    ttt_aside aside = view->manner == TTT_ON_SCREEN ? view->just_aside : view->news.aside;
    say_event(text, view);
    if (aside == TTT_NOTHING_ASIDE || view->news.event == TTT_REVIEWED)
        return;
    ttt_add_gap(text);
    ttt_add(text, aside == TTT_GAME_ASIDE ? "The last game is put aside"
                                          : "The last set and its score are put aside");
    ttt_add(text, view->manner == TTT_ON_SCREEN ? "." : ": \"restore\" goes back.");
}

void ttt_say_next_step(ttt_text *text, const ttt_view *view)
{
    const ttt_setup *setup = &view->standing.setup;
    ttt_mark next = ttt_board_turn(&view->board);
    ttt_event event = view->news.event;
    if (event == TTT_ASKED || event == TTT_HINTED || event == TTT_REVIEWED || view->auto_playing)
        return;
    if (ttt_in_the_past(view))
        ttt_add(text, "This is an earlier position: Retry plays on from here.");
    else if (next == TTT_NOBODY)
        ttt_add(text, setup->auto_next && view->news.ended != TTT_ONGOING
                          ? "The next game starts in a moment."
                          : "New game starts the next one; Review looks for mistakes.");
    else if (ttt_is_human(setup, next))
        ttt_addf(text, "Your turn, %s.", ttt_mark_names[next]);
    else if (setup->mode == TTT_C2C)
        ttt_add(text, "Move makes one move, and Auto plays on.");
}

static void say_retry_question(ttt_text *text, const ttt_view *view)
{
    int later = view->standing.moves.count - view->cursor;
    ttt_addf(text, "Play on from here, and drop the %d later move%s?", later, ttt_plural(later));
    if (!ttt_is_human(&view->standing.setup, ttt_board_turn(&view->board)))
        ttt_add(text, " It is the computer's turn here, so it will move.");
}

void ttt_say_refusal(ttt_text *text, const ttt_view *view, const ttt_action *action,
                     ttt_refusal refusal)
{
    static const char *const fixed[] = {
        [TTT_ALLOWED] = "",
        [TTT_GAME_IS_OVER] = "The game is over. Start a new one, or undo.",
        [TTT_IN_THE_PAST] = "This is an earlier position: retry from here, or go to the last.",
        [TTT_COMPUTERS_TURN] = "It is the computer's turn.",
        [TTT_NO_EARLIER_MOVE] = "This is the start of the game.",
        [TTT_NO_LATER_MOVE] = "The game does not go that far.",
        [TTT_NOTHING_TO_UNDO] = "There is no move to undo.",
        [TTT_NOTHING_TO_REDO] = "There is no move to redo.",
        [TTT_NEEDS_C2C] = "Auto is for C2C, where the computer plays both sides.",
        [TTT_NOTHING_TO_REVIEW] = "There is no move to review yet.",
        [TTT_NOTHING_TO_RESTORE] = "Nothing has been put aside yet.",
        [TTT_NO_SUCH_GAME] = "The list of games has no such number.",
    };
    const ttt_rules *rules = &view->board.rules;
    if (refusal == TTT_NO_SUCH_SQUARE) {
        ttt_add(text, "There is no such square: they are ");
        ttt_add_square_range(text, rules);
        ttt_add(text, ".");
    } else if (refusal == TTT_NEEDS_CONSENT) {
        say_retry_question(text, view);
    } else if (refusal == TTT_SQUARE_TAKEN) {
        ttt_addf(text, "Square %s is taken.", ttt_square_label(rules, action->number).text);
    } else {
        ttt_add(text, fixed[refusal]);
    }
}

void ttt_say_problem(ttt_text *text, const ttt_problem *problem)
{
    size_t length = strlen(problem->text);
    char first = problem->text[0];
    ttt_add_char(text, (char)(first >= 'a' && first <= 'z' ? first - 'a' + 'A' : first));
    ttt_add(text, problem->text + 1);
    if (problem->text[length - 1] != '?')
        ttt_add(text, ".");
}
