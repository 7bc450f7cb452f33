#include "tui/setup_form.h"

#include <stdio.h>
#include <string.h>

#include "host/language.h"
#include "tui/events.h"
#include "tui/preset_list.h"

enum { PRESET_ROW = 0, NO_VALUE = -1 };
enum { LABEL_COLUMN = 2, VALUE_COLUMN = 23, STEP_WIDTH = 3 };
enum { LINE_WIDTH = 22 + 2 * STEP_WIDTH, LEAST_LINE_WIDTH = 14 + 2 * STEP_WIDTH };

static int count_rows(const setup_form *form)
{
    ttt_field fields[TTT_MOST_FIELDS];
    return 1 + ttt_form_fields(&form->values, fields);
}

/* The presets, and the settings, of which the size takes two rows. */
int form_height(void)
{
    return 1 + ttt_setting_count + 1;
}

/* The presets count as a field, whose value is NO_VALUE for a game that is none of them. */
static ttt_field field_at(const setup_form *form, int row)
{
    if (row == PRESET_ROW) {
        ttt_field presets = {
            .label = TTT_WORDS("Game"), .value = NO_VALUE, .most = TTT_PRESET_GAMES - 1};
        for (int i = 0; i < TTT_PRESET_GAMES; i++)
            if (ttt_game_preset(&form->values.setup.rules, i).chosen)
                presets.value = i;
        return presets;
    }
    ttt_field fields[TTT_MOST_FIELDS];
    ttt_form_fields(&form->values, fields);
    return fields[row - 1];
}

/* Goes round from the last value to the first. */
static int stepped(const ttt_field *field, int by)
{
    int value = field->value + by;
    return value > field->most ? field->least : value < field->least ? field->most : value;
}

bool form_takes_text(const setup_form *form)
{
    return field_at(form, form->focus).text != NULL;
}

void form_click(setup_form *form, int row, int value)
{
    ttt_field field = field_at(form, row);
    int line = form->values.setup.rules.line;
    form->focus = row;
    form->problem = (ttt_problem){0};
    if (field.text)
        snprintf(form->name, sizeof form->name, "%s", field.text);
    else if (value != NO_VALUE && row == PRESET_ROW)
        ttt_form_take_preset(&form->values, value);
    else if (value != NO_VALUE)
        ttt_form_set(&form->values, field.name, value);
    if (field.setting && field.setting->kind == TTT_DIMENSIONS &&
        line != form->values.setup.rules.line)
        TTT_FAIL(&form->problem, "In a row is now {line}, to suit the board.",
                 ttt_digits(form->values.setup.rules.line).text);
}

static void type_name(setup_form *form, const char *setting, int key)
{
    char name[sizeof form->name];
    memcpy(name, form->name, sizeof name);
    edit_line(name, sizeof name, key);
    form->problem = (ttt_problem){0};
    if (ttt_form_set_text(&form->values, setting, name, &form->problem))
        memcpy(form->name, name, sizeof name);
}

void form_press(setup_form *form, int key)
{
    ttt_field field = field_at(form, form->focus);
    int rows = count_rows(form);
    key = field.text ? key : with_vi_keys(key);
    if (key == ARROW_DOWN || key == TAB)
        form_click(form, (form->focus + 1) % rows, NO_VALUE);
    else if (key == ARROW_UP || key == BACK_TAB)
        form_click(form, (form->focus + rows - 1) % rows, NO_VALUE);
    else if (field.text)
        type_name(form, field.name, key);
    else if (key == ARROW_RIGHT || key == ' ' || key == '+')
        form_click(form, form->focus, stepped(&field, +1));
    else if (key == ARROW_LEFT || key == '-')
        form_click(form, form->focus, stepped(&field, -1));
}

static int width_of_presets(const setup_form *form)
{
    int width = 0;
    for (int i = 0; i < TTT_PRESET_GAMES; i++)
        width += text_width(tr(ttt_game_preset(&form->values.setup.rules, i).label)) +
                 text_width("  * ");
    return width;
}

static void draw_presets(canvas *c, int x, int y, const setup_form *form)
{
    for (int i = 0; i < TTT_PRESET_GAMES; i++) {
        ttt_preset preset = ttt_game_preset(&form->values.setup.rules, i);
        int end = draw_preset(c, x, y, c->width, &preset);
        canvas_aim(c, (rect){x, y, end - x, 1}, (target){ON_FIELD, PRESET_ROW, i});
        x = end + 2;
    }
}

static void draw_step(canvas *c, int x, int y, const char *text, target hit)
{
    canvas_aim(c, (rect){x, y, canvas_text(c, x, y, text, 0) - x, 1}, hit);
}

/* In a narrow window a value starts further left, as far as its label lets it. */
static rect value_line(rect area, int y, const char *label)
{
    int start =
        area.width - LEAST_LINE_WIDTH < VALUE_COLUMN ? area.width - LEAST_LINE_WIDTH : VALUE_COLUMN;
    int after_label = LABEL_COLUMN + text_width(label) + 1;
    start = start > after_label ? start : after_label;
    return (rect){area.x + start, y,
                  area.width - start < LINE_WIDTH ? area.width - start : LINE_WIDTH, 1};
}

static void draw_field(canvas *c, rect area, int y, const setup_form *form, int row)
{
    ttt_field field = field_at(form, row);
    rect line = value_line(area, y, tr(field.label));
    canvas_text(c, area.x + LABEL_COLUMN, y, tr(field.label), row == form->focus ? BOLD : 0);
    if (field.text) {
        canvas_fill(c, line, '_', FAINT);
        if (row == form->focus)
            canvas_typed(c, line, form->name);
        else
            canvas_clipped(c, line.x, y, line.width, field.text, INK_ACCENT | BOLD);
        return;
    }
    ttt_text text = player_text();
    if (row != PRESET_ROW)
        ttt_add(&text, ttt_value_label(&text, &field, field.value).text);
    else if (field.value != NO_VALUE)
        TTT_SAY(&text, ttt_game_preset(&form->values.setup.rules, field.value).label);
    else
        TTT_SAY(&text, "other");
    canvas_centred(c, line, y, ttt_string(&text), INK_ACCENT | BOLD);
    ttt_text_free(&text);
    draw_step(c, line.x, y, "[-]", (target){ON_FIELD, row, stepped(&field, -1)});
    draw_step(c, line.x + line.width - STEP_WIDTH, y, "[+]",
              (target){ON_FIELD, row, stepped(&field, +1)});
}

void draw_form(canvas *c, rect area, const setup_form *form)
{
    int rows = count_rows(form);
    int first = first_shown(form->focus, area.height, rows);
    for (int row = first; row < rows && row < first + area.height; row++) {
        int y = area.y + row - first;
        canvas_aim(c, (rect){area.x, y, area.width, 1}, (target){ON_FIELD, row, NO_VALUE});
        canvas_text(c, area.x, y, row == form->focus ? ">" : "", INK_ACCENT | BOLD);
        if (row == PRESET_ROW && area.width >= width_of_presets(form))
            draw_presets(c, area.x + LABEL_COLUMN, y, form);
        else
            draw_field(c, area, y, form, row);
    }
    ttt_text text = player_text();
    canvas_clipped(c, area.x, area.y + area.height, area.width,
                   ttt_cause_of(&text, &form->problem).text, INK_WARNING);
}
