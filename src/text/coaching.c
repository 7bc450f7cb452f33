#include "text/coaching.h"

#include "engine/outcome.h"
#include "rules/game.h"
#include "rules/lines.h"
#include "text/drawing.h"

/* ---- Hints ---- */

static void say_fork(ttt_text *text, const ttt_rules *rules, const ttt_squares *threats)
{
    if (threats->count == 2)
        ttt_add(text, "makes two threats at once, at ");
    else
        ttt_addf(text, "makes %d threats at once, at ", threats->count);
    ttt_add_squares(text, rules, threats, "and");
}

static void say_block(ttt_text *text, const ttt_rules *rules, const ttt_reason *reason,
                      const char *opponent)
{
    if (reason->dangers.count > 1) {
        ttt_addf(text, "blocks one threat, but %s threatens ", opponent);
        ttt_add_squares(text, rules, &reason->dangers, "and");
        return;
    }
    ttt_addf(text, "blocks %s, who would win there", opponent);
    if (reason->threats.count > 1) {
        ttt_add(text, ", and ");
        say_fork(text, rules, &reason->threats);
    }
}

static void say_idea(ttt_text *text, const ttt_board *board, const ttt_hint *hint)
{
    static const char *const quiet[] = {[TTT_LOSS] = "holds out longest",
                                        [TTT_DRAW] = "holds the draw",
                                        [TTT_WIN] = "sets up a win that cannot be stopped"};
    const ttt_rules *rules = &board->rules;
    const ttt_reason *reason = &hint->reason;
    const char *opponent = ttt_mark_names[ttt_other(ttt_board_turn(board))];
    ttt_addf(text, "%s ", ttt_square_label(rules, reason->square).text);
    switch (reason->idea) {
    case TTT_IDEA_WIN:
        ttt_add(text, "completes a line and wins");
        break;
    case TTT_IDEA_BLOCK:
        say_block(text, rules, reason, opponent);
        break;
    case TTT_IDEA_FORK:
        say_fork(text, rules, &reason->threats);
        ttt_addf(text, ", and %s can block only one", opponent);
        break;
    case TTT_IDEA_STOP_FORK:
        ttt_addf(text, "stops a fork: %s could have made two threats at once with ", opponent);
        ttt_add_squares(text, rules, &reason->dangers, "or");
        break;
    case TTT_IDEA_FORCE:
        ttt_addf(text, "makes a threat that forces %s to answer at %s", opponent,
                 ttt_square_label(rules, reason->threats.at[0]).text);
        if (reason->dangers.count > 0) {
            ttt_add(text, ", instead of making a fork with ");
            ttt_add_squares(text, rules, &reason->dangers, "or");
        }
        break;
    case TTT_IDEA_SQUEEZE:
        ttt_addf(text, "leaves %s only squares that complete a line", opponent);
        break;
    case TTT_IDEA_AVOID:
        ttt_add(text, "completes no line, unlike ");
        ttt_add_squares(text, rules, &reason->dangers, "and");
        break;
    case TTT_IDEA_CORNERED:
        ttt_add(text, "completes a line, and so does every free square");
        break;
    case TTT_IDEA_QUIET:
        ttt_add(text, hint->estimate ? "looks best" : quiet[hint->outcome.value]);
        break;
    }
    ttt_add(text, ".");
}

static void say_prospect(ttt_text *text, const ttt_board *board, const ttt_hint *hint)
{
    const char *mover = ttt_mark_names[ttt_board_turn(board)];
    ttt_value value = hint->outcome.value;
    int moves = ttt_own_moves(hint->outcome);
    if (value == TTT_UNKNOWN) {
        ttt_add(text, " This is an estimate: the result is not proved.");
    } else if (value == TTT_DRAW && hint->reason.idea != TTT_IDEA_QUIET) {
        ttt_add(text, " That holds the draw.");
    } else if (value == TTT_WIN && hint->reason.idea != TTT_IDEA_WIN) {
        ttt_addf(text, " %s wins", mover);
        if (moves > 0)
            ttt_addf(text, " in %d move%s", moves, ttt_plural(moves));
        ttt_add(text, " with best play.");
    } else if (value == TTT_LOSS) {
        ttt_addf(text, " %s%s loses against best play.",
                 hint->estimate ? "This is an estimate, but whatever is played, " : "", mover);
    }
}

static void say_others(ttt_text *text, const ttt_board *board, const ttt_hint *hint)
{
    ttt_squares open = ttt_free_squares(board);
    ttt_squares as_good = {0};
    int losing = 0;
    for (int i = 0; i < open.count; i++) {
        losing += hint->moves[open.at[i]].value == TTT_LOSS;
        if (open.at[i] != hint->reason.square && ttt_squares_hold(&hint->best, open.at[i]))
            ttt_squares_add(&as_good, open.at[i]);
    }
    if (hint->estimate || hint->outcome.value == TTT_LOSS)
        return;
    if (as_good.count > 0 && hint->best.count == open.count) {
        ttt_add(text, " Any other square is just as good.");
    } else if (as_good.count > 0) {
        ttt_add(text, hint->outcome.value == TTT_WIN && !hint->outcome.plies ? " Also winning: "
                                                                             : " Just as good: ");
        ttt_add_squares(text, &board->rules, &as_good, "or");
        ttt_add(text, ".");
    }
    if (losing > 0 && losing + hint->best.count == open.count)
        ttt_add(text, " Every other square loses.");
}

void ttt_say_hint(ttt_text *text, const ttt_board *board, const ttt_hint *hint)
{
    say_idea(text, board, hint);
    say_prospect(text, board, hint);
    say_others(text, board, hint);
}

/* ---- Reviews ---- */

static void say_sequel(ttt_text *text, ttt_board board, const ttt_reviewed_move *verdict)
{
    const char *opponent = ttt_mark_names[ttt_board_turn(&board)];
    if (verdict->sequel_length == 1) {
        ttt_addf(text, " Now %s %s with %s.", opponent,
                 verdict->after == TTT_LOSS ? "wins" : "holds the draw",
                 ttt_square_label(&board.rules, verdict->sequel[0]).text);
    } else if (verdict->sequel_length > 1) {
        ttt_addf(text, " Now %s wins:", opponent);
        for (int i = 0; i < verdict->sequel_length; i++) {
            int square = verdict->sequel[i];
            unsigned tags = ttt_move_tags(&board, square);
            ttt_addf(text, "%s %s %s%s", i > 0 ? "," : "", ttt_mark_names[ttt_board_turn(&board)],
                     ttt_square_label(&board.rules, square).text,
                     tags & TTT_TAG_FORK && i + 3 == verdict->sequel_length ? " (a fork)" : "");
            board = ttt_board_after(&board, square);
        }
        ttt_add(text, ".");
    }
}

static void say_mistake(ttt_text *text, const ttt_rules *rules, const ttt_squares *moves,
                        const ttt_review *review, int move)
{
    const ttt_reviewed_move *verdict = &review->moves[move];
    ttt_addf(text, "Move %d: %s's %s turned a %s into a %s. %s", move + 1,
             ttt_mark_names[ttt_mover(rules, move)], ttt_square_label(rules, moves->at[move]).text,
             ttt_value_names[verdict->before], ttt_value_names[verdict->after],
             verdict->complete ? "Only " : "");
    ttt_add_squares(text, rules, &verdict->best, "or");
    ttt_add(text, verdict->before == TTT_WIN ? " kept the win." : " held the draw.");
    say_sequel(text, ttt_replay(rules, moves, move + 1), verdict);
}

/* On a large board this is often all that can be proved about where the game was lost. */
static void say_last_suspect(ttt_text *text, const ttt_rules *rules, const ttt_squares *moves,
                             const ttt_review *review)
{
    for (int move = review->count - 1; move >= 0; move--) {
        if (!ttt_is_suspect(&review->moves[move]))
            continue;
        ttt_addf(text, "\nMove %d: %s's %s loses, though no other move is proved to hold.",
                 move + 1, ttt_mark_names[ttt_mover(rules, move)],
                 ttt_square_label(rules, moves->at[move]).text);
        say_sequel(text, ttt_replay(rules, moves, move + 1), &review->moves[move]);
        return;
    }
}

static int count_unjudged(const ttt_review *review)
{
    int count = 0;
    for (const ttt_reviewed_move *move = review->moves; move < review->moves + review->count;
         move++)
        count += move->before == TTT_UNKNOWN || move->after == TTT_UNKNOWN;
    return count;
}

void ttt_say_review(ttt_text *text, const ttt_rules *rules, const ttt_squares *moves,
                    const ttt_review *review)
{
    int unjudged = count_unjudged(review);
    int move = ttt_next_mistake(review, 0);
    if (move < 0)
        ttt_add(text, unjudged > 0 ? "No mistake was proved."
                                   : "No mistakes: every move kept its player's best result.");
    while (move >= 0) {
        say_mistake(text, rules, moves, review, move);
        move = ttt_next_mistake(review, move + 1);
        ttt_add(text, move >= 0 ? "\n" : "");
    }
    say_last_suspect(text, rules, moves, review);
    if (unjudged > 0)
        ttt_addf(text, "\n%d of the %d move%s could not be judged: the search did not finish.",
                 unjudged, review->count, ttt_plural(review->count));
}

static const ttt_reviewed_move *mistake_in_view(const ttt_view *view)
{
    return ttt_shows_mistake(view, view->cursor) ? &view->review.moves[view->cursor] : NULL;
}

void ttt_say_mistake_in_view(ttt_text *text, const ttt_view *view)
{
    const ttt_rules *rules = &view->board.rules;
    if (!mistake_in_view(view)) {
        ttt_say_review(text, rules, &view->standing.moves, &view->review);
        return;
    }
    say_mistake(text, rules, &view->standing.moves, &view->review, view->cursor);
    ttt_add(text, ttt_next_mistake(&view->review, view->cursor + 1) >= 0
                      ? " Retry here, or Review for the next mistake."
                      : " Retry plays on from here.");
}

ttt_note ttt_square_note(const ttt_view *view, int square)
{
    const ttt_reviewed_move *mistake = mistake_in_view(view);
    ttt_outcome outcome = {TTT_UNKNOWN, 0};
    bool best = false;
    if (view->news.event == TTT_HINTED && view->board.marks[square] == TTT_NOBODY) {
        outcome = view->hint.moves[square];
        best = ttt_squares_hold(&view->hint.best, square);
    } else if (mistake && square == view->standing.moves.at[view->cursor]) {
        outcome.value = mistake->after;
    } else if (mistake && ttt_squares_hold(&mistake->best, square)) {
        outcome.value = mistake->before;
        best = true;
    } else {
        return (ttt_note){.value = TTT_UNKNOWN};
    }
    return (ttt_note){ttt_outcome_label(outcome), outcome.value, best};
}
