#include "ui/form.h"

#include <string.h>

#include "formats/changes.h"
#include "formats/names.h"
#include "ui/presets.h"

static int longer_side(const ttt_rules *rules)
{
    return rules->cols > rules->rows ? rules->cols : rules->rows;
}

/* Its field then holds a ttt_level, where the setting holds a step. */
static bool offers_named_levels(const ttt_setup *setup, const ttt_setting *setting)
{
    return setting->kind == TTT_LEVEL && !ttt_steps_differ(&setup->rules);
}

int ttt_form_fields(const ttt_form *form, ttt_field fields[TTT_MOST_FIELDS])
{
    const ttt_setup *setup = &form->setup;
    int count = 0;
    for (const ttt_setting *row = ttt_settings; row < ttt_settings + ttt_setting_count; row++) {
        if (row->kind == TTT_DIMENSIONS) {
            fields[count++] = (ttt_field){
                "cols", TTT_WORDS("Columns"), row, setup->rules.cols, row->least, row->most, NULL,
                NULL};
            fields[count++] = (ttt_field){"rows",     TTT_WORDS("Rows"), row,  setup->rules.rows,
                                          row->least, row->most,         NULL, NULL};
        } else if (row->kind == TTT_NAME && ttt_setting_applies(setup, row)) {
            fields[count++] =
                (ttt_field){row->name, row->label, row, .text = ttt_name_of(setup, row->name_of)};
        } else if (offers_named_levels(setup, row) && ttt_setting_applies(setup, row)) {
            fields[count++] = (ttt_field){row->name,
                                          row->label,
                                          row,
                                          (int)ttt_nearest_level(ttt_setting_value(setup, row)),
                                          TTT_EASY,
                                          TTT_EXPERT,
                                          ttt_level_names,
                                          NULL};
        } else if (ttt_setting_applies(setup, row)) {
            bool is_line = row == &ttt_settings[TTT_SETTING_LINE];
            fields[count++] = (ttt_field){row->name,
                                          row->label,
                                          row,
                                          ttt_setting_value(setup, row),
                                          row->least,
                                          is_line ? longer_side(&setup->rules) : row->most,
                                          row->choice_labels ? row->choice_labels : row->choices,
                                          NULL};
        }
    }
    return count;
}

ttt_phrase ttt_value_label(ttt_text *text, const ttt_field *field, int value)
{
    if (!field->choices)
        return field->setting->kind == TTT_LEVEL ? ttt_level_label(text, value) : ttt_digits(value);
    ttt_text label = ttt_start_phrase(text);
    TTT_SAY(&label, field->choices[value]);
    return ttt_end_phrase(text, &label);
}

static void change(ttt_form *form, const ttt_field *field, int value)
{
    ttt_rules *rules = &form->setup.rules;
    if (field->setting->kind == TTT_DIMENSIONS) {
        if (rules->line != ttt_default_rules(rules->cols, rules->rows).line)
            form->chosen_line = rules->line; /* perhaps before this form was opened */
        *(strcmp(field->name, "cols") == 0 ? &rules->cols : &rules->rows) = value;
        bool fits = form->chosen_line > 0 && form->chosen_line <= longer_side(rules);
        rules->line = fits ? form->chosen_line : ttt_default_rules(rules->cols, rules->rows).line;
        return;
    }
    if (offers_named_levels(&form->setup, field->setting))
        value = ttt_level_step((ttt_level)value);
    ttt_set_setting(&form->setup, field->setting, value);
    if (field->setting == &ttt_settings[TTT_SETTING_LINE])
        form->chosen_line = value;
}

void ttt_form_set(ttt_form *form, const char *name, int value)
{
    ttt_field fields[TTT_MOST_FIELDS];
    int count = ttt_form_fields(form, fields);
    for (const ttt_field *field = fields; field < fields + count; field++)
        if (strcmp(field->name, name) == 0 && value != field->value && value >= field->least &&
            value <= field->most)
            change(form, field, value);
}

bool ttt_form_set_text(ttt_form *form, const char *name, const char *text, ttt_problem *problem)
{
    const ttt_setting *setting = ttt_find_setting(name);
    ttt_changes changes = {0};
    return !setting || (ttt_changes_put(&changes, setting, text, problem) &&
                        ttt_changes_apply(&changes, &form->setup, problem));
}

void ttt_form_take_preset(ttt_form *form, int index)
{
    form->setup.rules = ttt_preset_rules(index, form->setup.rules.lead);
    form->chosen_line = 0;
}
