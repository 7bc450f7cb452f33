#include "tui/panel.h"

#include <stdlib.h>

#include "formats/names.h"
#include "host/language.h"
#include "host/streams.h"
#include "messages/sentences.h"
#include "messages/studying.h"
#include "tui/board_view.h"
#include "tui/layout.h"
#include "tui/move_list.h"
#include "tui/preset_list.h"
#include "ui/graph.h"
#include "ui/study_view.h"

enum { PRESET_ROWS = 1 + TTT_LEVELS + 1, SCORE_ROWS = 4, GRAPH_ROWS = 2 };

/* The heights from which a panel lists the presets, and leaves a row above its buttons. */
enum { FULL_HEIGHT = 14, ROOMY_HEIGHT = 15 };

/* Two to a row. */
static rect slot(rect area, int first_row, int index)
{
    return (rect){area.x + index % 2 * (PANEL_COLUMN + 1), area.y + first_row + index / 2,
                  PANEL_COLUMN - 1, 1};
}

/* A long name gives way to its count. */
static void draw_wins(canvas *c, rect row, const ttt_setup *setup, ttt_mark mark, long count)
{
    ttt_phrase digits = ttt_digits(count);
    const char *wins = tr(TTT_WORDS_IN("between a name and its count of wins", " wins "));
    int room = row.width - text_width(wins) - text_width(digits.text);
    int x = canvas_clipped(c, row.x, row.y, room, ttt_who(setup, mark), ink_of(mark) | BOLD);
    x = canvas_text(c, x, row.y, wins, INK_PLAIN);
    canvas_text(c, x, row.y, digits.text, ink_of(mark) | BOLD);
}

static void draw_score(canvas *c, rect area, int y, const ttt_view *view)
{
    const ttt_game *game = &view->game;
    ttt_mark next = ttt_board_turn(&view->board);
    draw_wins(c, (rect){area.x, y, area.width, 1}, &view->seating, TTT_X, view->score.x_wins);
    draw_wins(c, (rect){area.x, y + 1, area.width, 1}, &view->seating, TTT_O, view->score.o_wins);
    int x = canvas_text(c, area.x, y + 2, tr(TTT_WORDS("Draws")), INK_PLAIN);
    canvas_text(c, x + 2, y + 2, ttt_digits(view->score.draws).text, BOLD);
    ttt_text text = player_text();
    TTT_SAY(&text, "Lead {lead}  Next {next}  Moves {moves}",
            ttt_mark_names[game->setup.rules.lead],
            next == TTT_NOBODY ? tr(TTT_WORDS("none")) : ttt_mark_names[next],
            ttt_digits(game->moves.count).text);
    canvas_clipped(c, area.x, y + 3, area.width + 1, must_have_text(&text), FAINT);
    ttt_text_free(&text);
}

static void draw_banner(canvas *c, int x, int y, const char *words)
{
    x = canvas_text(c, x, y, " ", INK_WARNING | INVERSE);
    canvas_text(c, canvas_text(c, x, y, tr(words), INK_WARNING | INVERSE), y, " ",
                INK_WARNING | INVERSE);
}

static void draw_button(canvas *c, rect at, int id)
{
    const char *label = id == TTT_HELP ? TTT_WORDS("Menu") : ttt_controls[id].label;
    int x = canvas_keyed(c, at.x, at.y, ttt_controls[id].keys[0], "", INK_PLAIN);
    canvas_clipped(c, x, at.y, at.x + at.width + 1 - x, tr(label), INK_PLAIN);
    canvas_aim(c, at, (target){.kind = ON_BUTTON, .index = id});
}

/* Returns the row after them. */
static int draw_buttons(canvas *c, rect area, int row)
{
    int count = 0;
    for (int id = 0; id < TTT_CONTROLS; id++)
        if (ttt_controls[id].place == TTT_IN_PANEL && !(ttt_controls[id].not_in & TTT_IN_TERMINAL))
            draw_button(c, slot(area, row, count++), id);
    draw_button(c, slot(area, row, count++), TTT_HELP);
    draw_button(c, slot(area, row, count++), TTT_QUIT);
    return row + (count + 1) / 2;
}

/* A row for each side, whose bars stand while it is ahead. Returns whether there is a graph. */
static bool draw_graph(canvas *c, rect area, const ttt_view *view)
{
    enum { LABEL_WIDTH = 2, HEIGHTS = 8 };
    ttt_bar bars[PANEL_WIDTH];
    int count = ttt_graph_of(view, PANEL_WIDTH - LABEL_WIDTH, bars);
    if (count == 0)
        return false;
    canvas_text(c, area.x, area.y, "X", INK_X | BOLD);
    canvas_text(c, area.x, area.y + 1, "O", INK_O | BOLD);
    for (int i = 0; i < count; i++) {
        rect at = {area.x + LABEL_WIDTH + i, area.y, 1, GRAPH_ROWS};
        bool of_o = bars[i].x_lead < 0;
        int height = abs(bars[i].x_lead) * (HEIGHTS - 1) / TTT_PROVED_LEAD;
        int style = (of_o ? INK_O : INK_X) | (bars[i].proved ? 0 : FAINT);
        canvas_put(c, at.x, at.y + of_o, bars[i].x_lead ? U'▁' + (uint32_t)height : U'·', style);
        canvas_put(c, at.x, at.y + !of_o, bars[i].turned ? '?' : ' ',
                   INK_WARNING | (bars[i].in_view ? INVERSE : 0));
        canvas_aim(c, at, (target){.kind = ON_BAR, .index = bars[i].cursor});
    }
    return true;
}

/* Both return the row after what they draw. */
static int draw_play(canvas *c, rect area, const ttt_view *view)
{
    bool full = area.height >= FULL_HEIGHT;
    int rows = full ? PRESET_ROWS : 1;
    int score_row = rows + full;
    draw_preset_column(c, (rect){area.x, area.y, PANEL_COLUMN, rows}, view, OPPONENT_LIST);
    draw_preset_column(c, (rect){area.x + PANEL_COLUMN + 1, area.y, PANEL_COLUMN - 1, rows}, view,
                       GAME_LIST);
    draw_score(c, area, area.y + score_row, view);
    if (view->game.practice && full)
        draw_banner(c, area.x, area.y + rows, TTT_WORDS("PRACTICE: the score stays"));
    else if (view->game.practice) /* beside the draws */
        draw_banner(c, area.x + PANEL_COLUMN + 1, area.y + score_row + 2, TTT_WORDS("PRACTICE"));
    return draw_buttons(c, area, score_row + SCORE_ROWS + (area.height >= ROOMY_HEIGHT));
}

static void draw_players(canvas *c, rect area, const ttt_view *view)
{
    ttt_text text = player_text();
    for (ttt_mark mark = TTT_X; mark <= TTT_O; mark++) {
        const ttt_setup *setup = &view->game.setup;
        const char *name = ttt_name_of(setup, mark);
        int y = area.y + (mark == TTT_O);
        ttt_text_clear(&text);
        if (ttt_is_human(setup, mark))
            ttt_add(&text, *name ? name : tr(TTT_WORDS("a person")));
        else
            TTT_SAY(&text, "the computer, {level}",
                    ttt_level_label(&text, ttt_step_of(setup, mark)).text);
        canvas_text(c, area.x, y, ttt_mark_names[mark], ink_of(mark) | BOLD);
        canvas_clipped(c, area.x + 2, y, area.width - 2, must_have_text(&text), INK_PLAIN);
    }
    ttt_text_free(&text);
}

/* What is proved is bold and coloured, and an estimate is plain. */
static void draw_candidate(canvas *c, rect row, const ttt_view *view, int index)
{
    enum { VERDICT_WIDTH = 10 };
    const ttt_study *study = &view->study;
    const ttt_candidate *candidate = &study->candidates.at[index];
    ttt_value value = candidate->outcome.value;
    ttt_text verdict = player_text();
    ttt_say_candidate(&verdict, candidate);
    ttt_add(&verdict,
            ttt_is_3x3(&view->board.rules) ? ":" : ""); /* or its squares read as more of it */
    int x = canvas_text(c, row.x, row.y, must_have_text(&verdict),
                        value == TTT_UNKNOWN ? INK_PLAIN
                        : value == TTT_WIN   ? INK_ACCENT | BOLD
                        : value == TTT_LOSS  ? INK_WARNING | BOLD
                                             : BOLD);
    ttt_text_free(&verdict);
    canvas_aim(c, row, (target){ON_CANDIDATE, index + 1, 1});
    x = x < row.x + VERDICT_WIDTH ? row.x + VERDICT_WIDTH : x + 1;
    int start = ttt_path_to(&study->tree, study->node).count;
    for (int ply = 0; ply < candidate->pv_length; ply++) {
        ttt_name label = ttt_square_label(&view->board.rules, candidate->pv[ply]);
        rect at = {x, row.y, text_width(label.text), 1};
        if (x + at.width > row.x + row.width)
            break;
        bool is_in_view = study->followed == index + 1 && view->cursor == start + ply + 1;
        x = 1 + canvas_text(c, x, row.y, label.text,
                            ink_of(ttt_mover(&view->board.rules, start + ply)) |
                                (is_in_view ? INVERSE : 0));
        canvas_aim(c, at, (target){ON_CANDIDATE, index + 1, ply + 1});
    }
}

static void draw_candidates(canvas *c, rect area, const ttt_view *view)
{
    draw_button(c, (rect){area.x, area.y, PANEL_COLUMN, 1}, TTT_CANDIDATES);
    rect beside = slot(area, 0, 1);
    if (ttt_is_deepening(view))
        canvas_text(c, beside.x, beside.y, tr(TTT_WORDS("Thinking...")), FAINT);
    else if (ttt_is_useful(view, TTT_DEEPEN))
        draw_button(c, beside, TTT_DEEPEN);
    for (int i = 0;
         ttt_lists_candidates(view) && i < ttt_listed_candidates(&view->study.candidates); i++)
        draw_candidate(c, (rect){area.x, area.y + 1 + i, area.width, 1}, view, i);
}

/* The set's opponent and score have no place beside a game that may be somebody else's. A low panel
 * has only the last of the buttons. */
static int draw_study(canvas *c, rect area, const ttt_view *view)
{
    enum { PLAYER_ROWS = 2, FEWEST_BUTTONS = 4 };
    static const int buttons[] = {TTT_FOLLOW, TTT_SIDE_LINE, TTT_NUMBERS, TTT_CLEAR,
                                  TTT_EDIT,   TTT_PASTE,     TTT_HELP,    TTT_QUIT};
    bool full = area.height >= FULL_HEIGHT;
    int row = full * PLAYER_ROWS;
    if (full)
        draw_players(c, area, view);
    draw_candidates(c, (rect){area.x, area.y + row, area.width, 1 + TTT_LISTED_CANDIDATES}, view);
    row += 1 + TTT_LISTED_CANDIDATES;
    int first = full ? 0 : TTT_COUNT_OF(buttons) - FEWEST_BUTTONS;
    for (int i = first; i < TTT_COUNT_OF(buttons); i++)
        draw_button(c, slot(area, row, i - first), buttons[i]);
    return row + (TTT_COUNT_OF(buttons) - first) / 2;
}

void draw_panel(canvas *c, rect area, const ttt_view *view)
{
    int row = view->place == TTT_STUDYING ? draw_study(c, area, view) : draw_play(c, area, view);
    row += view->place == TTT_PLAYING || area.height >= ROOMY_HEIGHT;
    /* The graph is last, since it comes and goes as one clicks through the list. */
    int foot = area.height - GRAPH_ROWS - 1;
    bool graphed =
        row < foot && draw_graph(c, (rect){area.x, area.y + foot, area.width, GRAPH_ROWS}, view);
    if (graphed && ttt_is_useful(view, TTT_REVIEW_LONGER))
        draw_button(c, (rect){area.x, area.y + area.height - 1, area.width, 1}, TTT_REVIEW_LONGER);
    draw_move_list(
        c, (rect){area.x, area.y + row, area.width, (graphed ? foot : area.height) - row}, view);
}
