#include "text/changes.h"

#include <string.h>

#include "text/names.h"
#include "text/scan.h"

#define LEVEL_CHOICES "easy, medium, hard or expert"

const ttt_setting_words ttt_setting_table[] = {
    [TTT_SETTING_MODE] = {"mode", "H2H, H2C, C2H or C2C"},
    [TTT_SETTING_LEAD] = {"lead", "X or O"},
    [TTT_SETTING_X_LEVEL] = {"x-level", LEVEL_CHOICES},
    [TTT_SETTING_O_LEVEL] = {"o-level", LEVEL_CHOICES},
    [TTT_SETTING_SIZE] = {"size", "N or COLSxROWS, each side 3 to 15"},
    [TTT_SETTING_LINE] = {"line", "3 to the longer side"},
    [TTT_SETTING_MISERE] = {"misere", "on or off"},
    [TTT_SETTING_AUTO_NEXT] = {"auto-next", "on or off"},
    [TTT_SETTING_LEVEL] = {"level", LEVEL_CHOICES},
};

/* Programs write x_level, and tags XLevel. */
static bool same_name(const char *typed, const char *name)
{
    for (;; typed++, name++) {
        typed += strspn(typed, "-_");
        name += strspn(name, "-");
        if (ttt_lower(*typed) != *name || *name == '\0')
            return ttt_lower(*typed) == *name;
    }
}

int ttt_find_setting(const char *name)
{
    for (int setting = 0; setting < TTT_SETTINGS; setting++)
        if (same_name(name, ttt_setting_table[setting].name))
            return setting;
    return ttt_same_word(name, "mis\xC3\xA8re") ? TTT_SETTING_MISERE : -1;
}

static bool read_side(const char **at, int *side)
{
    *at += strspn(*at, " ");
    for (*side = 0; ttt_is_digit(**at) && *side <= TTT_MAX_SIDE; (*at)++)
        *side = *side * 10 + (**at - '0');
    *at += strspn(*at, " ");
    return *side >= TTT_MIN_SIDE && *side <= TTT_MAX_SIDE;
}

static bool read_size(const char *value, ttt_rules *rules)
{
    static const char times[] = "\xC3\x97";
    if (!read_side(&value, &rules->cols))
        return false;
    rules->rows = rules->cols;
    if (*value == '\0')
        return true;
    if (strncmp(value, times, strlen(times)) == 0)
        value += strlen(times);
    else if (ttt_lower(*value++) != 'x')
        return false;
    return read_side(&value, &rules->rows) && *value == '\0';
}

/* A level for one side outranks one for both, whichever comes first. */
static bool read_level(ttt_changes *settings, ttt_setting setting, const char *value)
{
    int level = ttt_find_word(value, ttt_level_names, TTT_LEVELS);
    bool both = setting == TTT_SETTING_LEVEL;
    if (setting == TTT_SETTING_X_LEVEL || (both && !settings->given[TTT_SETTING_X_LEVEL]))
        settings->values.x_level = (ttt_level)level;
    if (setting == TTT_SETTING_O_LEVEL || (both && !settings->given[TTT_SETTING_O_LEVEL]))
        settings->values.o_level = (ttt_level)level;
    return level >= 0;
}

static bool read_value(ttt_changes *settings, ttt_setting setting, const char *value)
{
    ttt_setup *values = &settings->values;
    int index = 0;
    switch (setting) {
    case TTT_SETTING_MODE:
        index = ttt_find_word(value, ttt_mode_names, TTT_MODES);
        values->mode = (ttt_mode)index;
        return index >= 0;
    case TTT_SETTING_LEAD:
        index = ttt_find_word(value, ttt_mark_names, TTT_COUNT_OF(ttt_mark_names));
        values->rules.lead = (ttt_mark)index;
        return index > 0;
    case TTT_SETTING_SIZE:
        return read_size(value, &values->rules);
    case TTT_SETTING_LINE:
        return read_side(&value, &values->rules.line) && *value == '\0';
    case TTT_SETTING_MISERE:
        return ttt_read_switch(value, &values->rules.misere);
    case TTT_SETTING_AUTO_NEXT:
        return ttt_read_switch(value, &values->auto_next);
    default:
        return read_level(settings, setting, value);
    }
}

bool ttt_changes_put(ttt_changes *settings, ttt_setting setting, const char *value,
                     ttt_problem *problem)
{
    ttt_changes changed = *settings;
    if (!read_value(&changed, setting, value))
        return ttt_fail(problem, "%s must be %s, not \"%s\"", ttt_setting_table[setting].name,
                        ttt_setting_table[setting].choices, ttt_quote(value).text);
    changed.given[setting] = true;
    *settings = changed;
    return true;
}

bool ttt_changes_apply(const ttt_changes *settings, ttt_setup *setup, ttt_problem *problem)
{
    const bool *given = settings->given;
    const ttt_setup *values = &settings->values;
    ttt_setup changed = *setup;
    ttt_rules *rules = &changed.rules;

    if (given[TTT_SETTING_SIZE] &&
        (rules->cols != values->rules.cols || rules->rows != values->rules.rows)) {
        rules->cols = values->rules.cols;
        rules->rows = values->rules.rows;
        rules->line = ttt_default_rules(rules->cols, rules->rows).line;
    }
    if (given[TTT_SETTING_LINE])
        rules->line = values->rules.line;
    if (given[TTT_SETTING_MISERE])
        rules->misere = values->rules.misere;
    if (given[TTT_SETTING_LEAD])
        rules->lead = values->rules.lead;
    if (given[TTT_SETTING_MODE])
        changed.mode = values->mode;
    if (given[TTT_SETTING_X_LEVEL] || given[TTT_SETTING_LEVEL])
        changed.x_level = values->x_level;
    if (given[TTT_SETTING_O_LEVEL] || given[TTT_SETTING_LEVEL])
        changed.o_level = values->o_level;
    if (given[TTT_SETTING_AUTO_NEXT])
        changed.auto_next = values->auto_next;

    if (ttt_check_rules(rules) != TTT_OK)
        return ttt_fail(problem, "a line of %d does not fit on a %s board", rules->line,
                        ttt_size_name(rules).text);
    *setup = changed;
    return true;
}

void ttt_add_setting(ttt_text *text, const ttt_setup *setup, ttt_setting setting)
{
    switch (setting) {
    case TTT_SETTING_MODE:
        ttt_add(text, ttt_mode_names[setup->mode]);
        break;
    case TTT_SETTING_LEAD:
        ttt_add(text, ttt_mark_names[setup->rules.lead]);
        break;
    case TTT_SETTING_SIZE:
        ttt_add(text, ttt_size_name(&setup->rules).text);
        break;
    case TTT_SETTING_LINE:
        ttt_add_number(text, (uint64_t)setup->rules.line);
        break;
    case TTT_SETTING_MISERE:
        ttt_add(text, setup->rules.misere ? "on" : "off");
        break;
    case TTT_SETTING_AUTO_NEXT:
        ttt_add(text, setup->auto_next ? "on" : "off");
        break;
    default:
        ttt_add(text,
                ttt_level_names[setting == TTT_SETTING_O_LEVEL ? setup->o_level : setup->x_level]);
    }
}
