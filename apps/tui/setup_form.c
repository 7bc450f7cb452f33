#include "tui/setup_form.h"

#include <stdio.h>

enum { VALUE_COLUMN = 15 };

int form_length(const ttt_form *form)
{
    ttt_field fields[TTT_MOST_FIELDS];
    return ttt_form_fields(form, fields);
}

static ttt_field field_at(const ttt_form *form, int index)
{
    ttt_field fields[TTT_MOST_FIELDS];
    ttt_form_fields(form, fields);
    return fields[index];
}

static int stepped(const ttt_field *field, int by)
{
    int count = field->most - field->least + 1;
    return field->least + (field->value - field->least + by + count) % count;
}

void form_set(ttt_form *form, int field, int value)
{
    ttt_form_set(form, field_at(form, field).name, value);
}

void form_step(ttt_form *form, int field, int by)
{
    ttt_field now = field_at(form, field);
    ttt_form_set(form, now.name, stepped(&now, by));
}

static void draw_step(canvas *c, int x, int y, const char *text, target hit)
{
    canvas_aim(c, (rect){x, y, canvas_text(c, x, y, text, 0) - x, 1}, hit);
}

void draw_form(canvas *c, int x, int y, const ttt_form *form, int focus)
{
    for (int index = 0; index < form_length(form); index++, y++) {
        ttt_field field = field_at(form, index);
        canvas_text(c, x, y, index == focus ? ">" : "", INK_ACCENT | BOLD);
        canvas_text(c, x + 2, y, field.label, index == focus ? BOLD : 0);
        char number[16];
        snprintf(number, sizeof number, "%d", field.value);
        rect value = {x + VALUE_COLUMN + 3, y, 18, 1};
        draw_step(c, value.x - 3, y, "[-]", (target){ON_FIELD, index, stepped(&field, -1)});
        canvas_centred(c, value, y, field.choices ? field.choices[field.value] : number,
                       INK_ACCENT | BOLD);
        draw_step(c, value.x + value.width, y, "[+]",
                  (target){ON_FIELD, index, stepped(&field, +1)});
    }
}
