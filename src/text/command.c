#include "text/command.h"

#include <string.h>

#include "text/changes.h"
#include "text/names.h"
#include "text/scan.h"

#define BLANKS " \t"

static const struct word {
    const char *text;
    ttt_command_kind kind;
    ttt_verb verb;
} words[] = {
    {"first", TTT_COMMAND_ACTION, TTT_FIRST},
    {"<<", TTT_COMMAND_ACTION, TTT_FIRST},
    {"previous", TTT_COMMAND_ACTION, TTT_PREVIOUS},
    {"prev", TTT_COMMAND_ACTION, TTT_PREVIOUS},
    {"<", TTT_COMMAND_ACTION, TTT_PREVIOUS},
    {"next", TTT_COMMAND_ACTION, TTT_NEXT},
    {">", TTT_COMMAND_ACTION, TTT_NEXT},
    {"last", TTT_COMMAND_ACTION, TTT_LAST},
    {">>", TTT_COMMAND_ACTION, TTT_LAST},
    {"goto", TTT_COMMAND_ACTION, TTT_GO_TO},
    {"retry", TTT_COMMAND_ACTION, TTT_RETRY},
    {"undo", TTT_COMMAND_ACTION, TTT_UNDO},
    {"redo", TTT_COMMAND_ACTION, TTT_REDO},
    {"move", TTT_COMMAND_ACTION, TTT_MOVE},
    {"auto", TTT_COMMAND_ACTION, TTT_AUTO},
    {"hint", TTT_COMMAND_ACTION, TTT_HINT},
    {"review", TTT_COMMAND_ACTION, TTT_REVIEW},
    {"new", TTT_COMMAND_ACTION, TTT_INITIALIZE},
    {"initialize", TTT_COMMAND_ACTION, TTT_INITIALIZE},
    {"setup", TTT_COMMAND_ACTION, TTT_SET_UP},
    {"stop", TTT_COMMAND_ACTION, TTT_STOP},
    {.text = "save", .kind = TTT_COMMAND_SAVE},
    {.text = "save!", .kind = TTT_COMMAND_SAVE_OVER},
    {.text = "load", .kind = TTT_COMMAND_LOAD},
    {.text = "help", .kind = TTT_COMMAND_HELP},
    {.text = "?", .kind = TTT_COMMAND_HELP},
    {.text = "quit", .kind = TTT_COMMAND_QUIT},
    {.text = "exit", .kind = TTT_COMMAND_QUIT},
    {.text = "q", .kind = TTT_COMMAND_QUIT},
};

static bool read_setup(char *rest, ttt_setup *setup, ttt_problem *problem)
{
    ttt_changes settings = {0};
    for (char *name; (name = ttt_next_word(&rest, BLANKS ","));) {
        char *value = strchr(name, '=');
        if (value)
            *value++ = '\0';
        int setting = ttt_find_setting(name);
        if (setting < 0)
            return ttt_fail(problem,
                            "\"%s\" is not a setting: give NAME=VALUE for mode, lead, level, "
                            "x-level, o-level, size, line, misere or auto-next",
                            ttt_quote(name).text);
        bool is_switch = setting == TTT_SETTING_MISERE || setting == TTT_SETTING_AUTO_NEXT;
        if (!value && !is_switch)
            return ttt_fail(problem, "write %s=VALUE, with no spaces",
                            ttt_setting_table[setting].name);
        if (!ttt_changes_put(&settings, (ttt_setting)setting, value ? value : "on", problem))
            return false;
    }
    return ttt_changes_apply(&settings, setup, problem);
}

static char *unquoted(char *name)
{
    size_t length = strlen(name);
    if (length < 2 || !strchr("\"'", *name) || name[length - 1] != *name)
        return name;
    name[length - 1] = '\0';
    return name + 1;
}

static bool read_arguments(const struct word *word, char *rest, ttt_command *command,
                           ttt_problem *problem)
{
    command->kind = word->kind;
    command->action.verb = word->verb;
    if (word->verb == TTT_SET_UP) {
        if (*rest == '\0')
            command->kind = TTT_COMMAND_ASK_SETUP;
        return read_setup(rest, &command->action.setup, problem);
    }
    if (word->kind >= TTT_COMMAND_SAVE && word->kind <= TTT_COMMAND_LOAD) {
        command->file = unquoted(rest);
        return *command->file ||
               ttt_fail(problem, "%s needs a file, as in: %s game.txt", word->text, word->text);
    }
    if (word->verb == TTT_GO_TO) {
        uint64_t number = 0;
        if (!ttt_read_number(rest, INT32_MAX, &number))
            return ttt_fail(problem, "goto needs the number of a move, as in: goto 2");
        command->action.number = (int)number;
        return true;
    }
    return *rest == '\0' || ttt_fail(problem, "\"%s\" takes nothing after it", word->text);
}

static bool read_row_and_column(const char *row, const char *col, const ttt_rules *rules,
                                int *square)
{
    uint64_t r = 0;
    uint64_t c = 0;
    if (!ttt_read_number(row, UINT64_MAX, &r) || !ttt_read_number(col, UINT64_MAX, &c))
        return false;
    bool fits = r >= 1 && r <= (uint64_t)rules->rows && c >= 1 && c <= (uint64_t)rules->cols;
    *square = fits ? ((int)r - 1) * rules->cols + (int)c - 1 : TTT_NO_SQUARE;
    return true;
}

bool ttt_read_command(char *line, const ttt_setup *setup, ttt_command *command,
                      ttt_problem *problem)
{
    *command = (ttt_command){.kind = TTT_COMMAND_EMPTY, .action.setup = *setup};
    char *rest = ttt_trim(line);
    if (*rest == '\0')
        return true;
    ttt_excerpt typed = ttt_quote(rest);
    const char *first = ttt_next_word(&rest, ttt_is_digit(*rest) ? BLANKS "," : BLANKS);
    rest = ttt_trim(rest);

    for (const struct word *word = words; word < words + TTT_COUNT_OF(words); word++)
        if (ttt_same_word(first, word->text))
            return read_arguments(word, rest, command, problem);

    command->kind = TTT_COMMAND_ACTION;
    command->action.verb = TTT_PLACE;
    if (*rest == '\0' ? ttt_read_square(first, &setup->rules, &command->action.number)
                      : read_row_and_column(first, rest, &setup->rules, &command->action.number))
        return true;

    for (const struct word *word = words; word < words + TTT_COUNT_OF(words); word++)
        if (ttt_is_near(first, word->text))
            return ttt_fail(problem, "\"%s\" is not a command; did you mean \"%s\"?", typed.text,
                            word->text);
    return ttt_fail(problem, "\"%s\" is neither a square nor a command; \"help\" lists them",
                    typed.text);
}
