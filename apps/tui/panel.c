#include "tui/panel.h"

#include <stdio.h>

#include "text/names.h"
#include "tui/layout.h"
#include "tui/marks.h"

enum {
    SCORE_ROW = 2,
    BUTTON_ROW = SCORE_ROW + 4,
    LABEL_WIDTH = 7,
};

/* Two to a row. */
static rect slot(rect area, int first_row, int index)
{
    return (rect){area.x + index % 2 * (PANEL_COLUMN + 1), area.y + first_row + index / 2,
                  PANEL_COLUMN - 1, 1};
}

static void draw_fact(canvas *c, rect at, const char *label, const char *value, int ink)
{
    canvas_text(c, at.x, at.y, label, INK_PLAIN);
    canvas_text(c, at.x + LABEL_WIDTH + 1, at.y, value, ink | BOLD);
}

static void draw_count(canvas *c, rect at, const char *label, long count, int ink)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%ld", count);
    draw_fact(c, at, label, digits, ink);
}

static void draw_score(canvas *c, rect area, const ttt_view *view)
{
    const ttt_standing *standing = &view->standing;
    ttt_mark lead = standing->setup.rules.lead;
    ttt_mark next = ttt_board_turn(&view->board);
    draw_count(c, slot(area, SCORE_ROW, 0), "X wins", standing->score.x_wins, INK_X);
    draw_count(c, slot(area, SCORE_ROW, 2), "O wins", standing->score.o_wins, INK_O);
    draw_count(c, slot(area, SCORE_ROW, 4), "Draws", standing->score.draws, INK_PLAIN);
    draw_fact(c, slot(area, SCORE_ROW, 1), "Lead", ttt_mark_names[lead], ink_of(lead));
    draw_fact(c, slot(area, SCORE_ROW, 3), "Next",
              next == TTT_NOBODY ? "none" : ttt_mark_names[next], ink_of(next));
    draw_count(c, slot(area, SCORE_ROW, 5), "Moves", standing->moves.count, INK_PLAIN);
}

/* Returns the row after them. */
static int draw_buttons(canvas *c, rect area, const ttt_view *view)
{
    int count = 0;
    for (int id = 0; id < TTT_CONTROLS; id++) {
        const ttt_control *control = &ttt_controls[id];
        if (control->place != TTT_IN_PANEL || control->not_in & TTT_IN_TERMINAL)
            continue;
        rect at = slot(area, BUTTON_ROW, count++);
        bool live = ttt_control_is_useful(view, id);
        const char key[] = {'[', control->keys[0][0], ']', ' ', '\0'};
        int x = canvas_text(c, at.x, at.y, key, live ? INK_ACCENT : FAINT);
        canvas_text(c, x, at.y, ttt_control_label(view, id), live ? INK_PLAIN : FAINT);
        canvas_aim(c, at, (target){.kind = ON_BUTTON, .index = id});
    }
    return BUTTON_ROW + (count + 1) / 2;
}

/* A long list scrolls to keep the move in view near its middle. */
static void draw_moves(canvas *c, rect area, int list_row, const ttt_view *view)
{
    const ttt_squares *moves = &view->standing.moves;
    const ttt_rules *rules = &view->board.rules;
    int rows = area.height - list_row;
    int first_row = (view->cursor - 1) / 2 - rows / 2;
    if (first_row > (moves->count + 1) / 2 - rows)
        first_row = (moves->count + 1) / 2 - rows;
    int first = first_row > 0 ? 2 * first_row : 0;

    canvas_fill(c, (rect){area.x, area.y + list_row - 1, area.width, 1}, U'─', FAINT);
    for (int move = first; move < moves->count && move < first + 2 * rows; move++) {
        rect at = slot(area, list_row, move - first);
        ttt_mark mover = ttt_mover(rules, move);
        int effect = move == view->cursor - 1 ? INVERSE : move >= view->cursor ? FAINT : 0;
        char entry[32];
        snprintf(entry, sizeof entry, "%2d. %s %s%s ", move + 1, ttt_mark_names[mover],
                 ttt_square_label(rules, moves->at[move]).text,
                 ttt_shows_mistake(view, move) ? "?" : "");
        canvas_text(c, at.x, at.y, entry, ink_of(mover) | effect);
        canvas_aim(c, at, (target){.kind = ON_MOVE, .index = move + 1});
    }
}

void draw_panel(canvas *c, rect area, const ttt_view *view)
{
    draw_score(c, area, view);
    draw_moves(c, area, draw_buttons(c, area, view) + 1, view);
}
