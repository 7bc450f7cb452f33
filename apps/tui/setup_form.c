#include "tui/setup_form.h"

#include <stdio.h>

#include "text/changes.h"
#include "text/names.h"

enum { MODE, LEAD, X_LEVEL, O_LEVEL, BOARD, ROWS, LINE, MISERE, AUTO_NEXT, VALUE_COLUMN = 13 };

static const char *const switch_names[] = {"off", "on"};

/* A field without names is a number that steps up and down. */
static const struct field {
    const char *label;
    ttt_setting setting;
    int least, most;
    const char *const *names;
} fields[FORM_FIELDS] = {
    [MODE] = {"Mode", TTT_SETTING_MODE, TTT_H2H, TTT_C2C, ttt_mode_names},
    [LEAD] = {"Lead", TTT_SETTING_LEAD, TTT_X, TTT_O, ttt_mark_names},
    [X_LEVEL] = {"X level", TTT_SETTING_X_LEVEL, TTT_EASY, TTT_EXPERT, ttt_level_names},
    [O_LEVEL] = {"O level", TTT_SETTING_O_LEVEL, TTT_EASY, TTT_EXPERT, ttt_level_names},
    [BOARD] = {"Board", TTT_SETTING_SIZE, TTT_MIN_SIDE, TTT_MAX_SIDE, NULL},
    [ROWS] = {"Rows", TTT_SETTING_SIZE, TTT_MIN_SIDE, TTT_MAX_SIDE, NULL},
    [LINE] = {"Line", TTT_SETTING_LINE, TTT_MIN_SIDE, TTT_MAX_SIDE, NULL},
    [MISERE] = {"Misere", TTT_SETTING_MISERE, 0, 1, switch_names},
    [AUTO_NEXT] = {"Auto-next", TTT_SETTING_AUTO_NEXT, 0, 1, switch_names},
};

static int value_of(const ttt_setup *setup, int field)
{
    const ttt_rules *rules = &setup->rules;
    const int values[FORM_FIELDS] = {(int)setup->mode,    (int)rules->lead, (int)setup->x_level,
                                     (int)setup->o_level, rules->cols,      rules->rows,
                                     rules->line,         rules->misere,    setup->auto_next};
    return values[field];
}

static int stepped(const ttt_setup *setup, int field, int by)
{
    int count = fields[field].most - fields[field].least + 1;
    return fields[field].least +
           (value_of(setup, field) - fields[field].least + by + count) % count;
}

/* Goes through the settings, as a flag does: a value that does not fit changes nothing. */
void form_set(ttt_setup *setup, int field, int value)
{
    char number[32];
    if (field == ROWS)
        snprintf(number, sizeof number, "%dx%d", setup->rules.cols, value);
    else
        snprintf(number, sizeof number, "%d", value);
    const char *text = fields[field].names ? fields[field].names[value] : number;
    ttt_changes settings = {0};
    ttt_problem problem;
    if (ttt_changes_put(&settings, fields[field].setting, text, &problem))
        ttt_changes_apply(&settings, setup, &problem);
}

void form_step(ttt_setup *setup, int field, int by)
{
    form_set(setup, field, stepped(setup, field, by));
}

static int draw_value(canvas *c, int x, int y, const char *text, int style, target hit)
{
    int end = canvas_text(c, x, y, text, style);
    canvas_aim(c, (rect){x, y, end - x, 1}, hit);
    return end;
}

static void draw_field(canvas *c, int x, int y, const ttt_setup *setup, int index)
{
    const struct field *field = &fields[index];
    char text[32];
    if (field->names) {
        bool unused = (index == X_LEVEL && ttt_is_human(setup, TTT_X)) ||
                      (index == O_LEVEL && ttt_is_human(setup, TTT_O));
        for (int value = field->least; value <= field->most; value++) {
            bool chosen = value == value_of(setup, index);
            snprintf(text, sizeof text, chosen ? "(%s)" : " %s ", field->names[value]);
            int style = unused ? FAINT : chosen ? INK_ACCENT | BOLD : INK_PLAIN;
            x = 1 + draw_value(c, x, y, text, style, (target){ON_FIELD, index, value});
        }
        return;
    }
    snprintf(text, sizeof text, "%d", value_of(setup, index));
    x = draw_value(c, x, y, "[-]", 0, (target){ON_FIELD, index, stepped(setup, index, -1)});
    canvas_centred(c, (rect){x, y, 7, 1}, y,
                   index == BOARD ? ttt_size_name(&setup->rules).text : text, INK_ACCENT | BOLD);
    draw_value(c, x + 7, y, "[+]", 0, (target){ON_FIELD, index, stepped(setup, index, +1)});
}

void draw_form(canvas *c, int x, int y, const ttt_setup *setup, int focus)
{
    for (int field = 0; field < FORM_FIELDS; field++) {
        canvas_text(c, x, y + field, field == focus ? ">" : "", INK_ACCENT | BOLD);
        canvas_text(c, x + 2, y + field, fields[field].label, field == focus ? BOLD : 0);
        draw_field(c, x + VALUE_COLUMN, y + field, setup, field);
    }
}
