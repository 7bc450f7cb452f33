/* The whole screen, from the view. */
#include <stdio.h>

#include "host/streams.h"
#include "text/names.h"
#include "text/offers.h"
#include "text/sentences.h"
#include "tui/board_view.h"
#include "tui/face.h"
#include "tui/marks.h"
#include "tui/panel.h"

static void draw_heading(canvas *c, const layout *l, const ttt_setup *setup, ttt_text *text)
{
    int x = canvas_text(c, l->left.x, l->left.y, "TIC-TAC-TOE", BOLD);
    x = canvas_text(c, x + 2, l->left.y, ttt_mode_names[setup->mode], INK_ACCENT | BOLD) + 2;
    ttt_text_clear(text);
    ttt_say_players(text, setup);
    bool beside = x + text_width(ttt_string(text)) <= l->left.x + l->left.width;
    canvas_text(c, beside ? x : l->left.x, l->left.y + !beside, ttt_string(text), INK_PLAIN);

    ttt_text_clear(text);
    ttt_say_rules(text, &setup->rules);
    canvas_paragraph(c, (rect){l->panel.x, l->panel.y, l->panel.width, 2}, ttt_string(text), BOLD);
}

static void draw_history(canvas *c, rect left, const ttt_view *view)
{
    static const char *const ascii_labels[] = {"<<", "<", ">", ">>"};
    int y = left.y + left.height - 1;
    char count[32];
    snprintf(count, sizeof count, "%d of %d", view->cursor, view->standing.moves.count);
    canvas_centred(c, left, y, count, BOLD);

    /* They keep their places as the numbers grow, so that one can click again and again. */
    int width = left.width >= 44 ? 8 : 4;
    for (int id = TTT_FIRST; id <= TTT_LAST; id++) {
        int middle = left.x + left.width / 2;
        int place = id - TTT_NEXT;
        rect at = {middle + place * width + (place < 0 ? -6 : 6), y, width, 1};
        char label[16];
        snprintf(label, sizeof label, width > 4 ? "[ %s ]" : "[%s]",
                 c->ascii ? ascii_labels[id - TTT_FIRST] : ttt_controls[id].label);
        bool live = ttt_control_is_useful(view, id);
        canvas_centred(c, at, y, label, live ? INK_ACCENT : FAINT);
        canvas_aim(c, at, (target){.kind = ON_BUTTON, .index = id});
    }
    if (ttt_in_the_past(view))
        canvas_centred(c, left, y - 1, " LOOKING BACK (End returns) ", INK_WARNING | INVERSE);
}

static void draw_offers(canvas *c, int x, int y, const ttt_view *view)
{
    ttt_offer offers[TTT_MOST_OFFERS];
    for (int i = 0, count = ttt_list_offers(view, offers); i < count; i++) {
        char key[16];
        snprintf(key, sizeof key, "[%s] ", offers[i].key);
        int end = canvas_text(c, canvas_text(c, x, y, key, INK_ACCENT), y, offers[i].label, BOLD);
        canvas_aim(c, (rect){x, y, end - x, 1}, (target){.kind = ON_OFFER, .index = i});
        x = end + 2;
    }
}

static void draw_messages(canvas *c, rect area, const face *f, ttt_text *text)
{
    const ttt_view *view = f->game->view;
    ttt_text_clear(text);
    ttt_add(text, ttt_string(&f->aside));
    ttt_add_gap(text);
    ttt_add(text, ttt_string(&f->message));
    const char *message = ttt_string(text);
    int style = f->warning ? INK_WARNING | BOLD : INK_PLAIN;
    if (canvas_paragraph(c, (rect){.width = area.width}, message, 0) >= area.height) {
        canvas_paragraph(c, area, message, style);
        return;
    }
    canvas_paragraph(c, (rect){area.x, area.y + 1, area.width, area.height - 1}, message, style);

    ttt_text_clear(text);
    ttt_say_headline(text, view);
    int x = canvas_text(c, area.x, area.y, ttt_string(text),
                        ink_of(ttt_winner(view->board.status)) | BOLD);
    if (f->thinking)
        x = canvas_text(c, x + 1, area.y, "Thinking...", FAINT);
    draw_offers(c, x + 2, area.y, view);
}

void display_current_state(canvas *c, const face *f)
{
    const ttt_view *view = f->game->view;
    layout l = lay_out(c->width, c->height, &view->board.rules);
    ttt_text text = {0};
    if (l.fits) {
        draw_heading(c, &l, &view->standing.setup, &text);
        draw_board(c, &l, view, f->pointer_hidden ? TTT_NO_SQUARE : f->pointer);
        draw_history(c, l.left, view);
        draw_panel(c, l.panel, view);
        draw_messages(c, l.messages, f, &text);
    } else {
        ttt_addf(&text,
                 "The window is too small: it is %dx%d, and this board needs %dx%d. "
                 "Enlarge it, or press q to exit.",
                 c->width, c->height, l.least_width, l.least_height);
        canvas_paragraph(c, (rect){0, 0, c->width, c->height}, ttt_string(&text), BOLD);
    }
    if (f->dialog.kind != NO_DIALOG)
        draw_dialog(c, &f->dialog, view);
    if (text.failed || f->message.failed || f->aside.failed || f->dialog.body.failed)
        out_of_memory();
    ttt_text_free(&text);
}
