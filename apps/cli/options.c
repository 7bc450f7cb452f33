#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "host/clock.h"
#include "host/streams.h"
#include "text/scan.h"

const char *const command_names[] = {"play",   "analyze", "move", "solve",
                                     "review", "match",   "stats"};

/* A flag that is a setting has the setting's own number. */
enum {
    NO_MISERE = TTT_SETTINGS,
    NO_AUTO_NEXT,
    SEED,
    JSON,
    PLAIN,
    ASCII,
    NEW,
    NO_SAVE,
    STATE_DIR,
    FILE_NAME,
    GAMES,
    TIME,
    MEMORY,
    HELP,
    VERSION,
    FLAGS
};

enum {
    FOR_ALL = (1 << COMMANDS) - 1,
    FOR_PLAY = 1 << PLAY,
    FOR_PLAYERS = FOR_PLAY | 1 << MOVE | 1 << MATCH,
    FOR_POSITIONS = 1 << ANALYZE | 1 << MOVE | 1 << SOLVE,
    FIRST_FLAG_CODE = 256, /* clear of what getopt_long returns for itself */
};

static const struct flag {
    const char *name;
    bool has_value;
    unsigned commands;
} flags[FLAGS] = {
    [TTT_SETTING_MODE] = {"mode", true, FOR_PLAY},
    [TTT_SETTING_LEAD] = {"lead", true, FOR_ALL},
    [TTT_SETTING_X_LEVEL] = {"x-level", true, FOR_PLAYERS},
    [TTT_SETTING_O_LEVEL] = {"o-level", true, FOR_PLAYERS},
    [TTT_SETTING_SIZE] = {"size", true, FOR_ALL},
    [TTT_SETTING_LINE] = {"line", true, FOR_ALL},
    [TTT_SETTING_MISERE] = {"misere", false, FOR_ALL},
    [TTT_SETTING_AUTO_NEXT] = {"auto-next", false, FOR_PLAY},
    [TTT_SETTING_LEVEL] = {"level", true, FOR_PLAYERS},
    [NO_MISERE] = {"no-misere", false, FOR_ALL},
    [NO_AUTO_NEXT] = {"no-auto-next", false, FOR_PLAY},
    [SEED] = {"seed", true, FOR_ALL},
    [JSON] = {"json", false, FOR_ALL},
    [PLAIN] = {"plain", false, FOR_ALL},
    [ASCII] = {"ascii", false, FOR_ALL},
    [NEW] = {"new", false, FOR_PLAY},
    [NO_SAVE] = {"no-save", false, FOR_ALL & ~(1 << STATS)},
    [STATE_DIR] = {"state-dir", true, FOR_PLAY | 1 << STATS},
    [FILE_NAME] = {"file", true, FOR_POSITIONS | 1 << REVIEW},
    [GAMES] = {"games", true, 1 << MATCH},
    [TIME] = {"time", true, 1 << SOLVE},
    [MEMORY] = {"memory", true, 1 << SOLVE},
    [HELP] = {"help", false, FOR_ALL},
    [VERSION] = {"version", false, FOR_ALL},
};

static bool read_count(int flag, const char *value, uint64_t least, uint64_t most, uint64_t *count,
                       ttt_problem *problem)
{
    return (ttt_read_number(value, most, count) && *count >= least) ||
           ttt_fail(problem, "--%s must be a whole number from %ju to %ju, not \"%s\"",
                    flags[flag].name, (uintmax_t)least, (uintmax_t)most, ttt_quote(value).text);
}

static bool read_seconds(const char *value, double *seconds, ttt_problem *problem)
{
    char *rest = NULL;
    *seconds = strtod(value, &rest);
    return (*rest == '\0' && *seconds > 0 && *seconds < 1e9) ||
           ttt_fail(problem, "--time must be a number of seconds above 0, not \"%s\"",
                    ttt_quote(value).text);
}

static bool put_setting(options *opts, ttt_setting setting, const char *value, ttt_problem *problem)
{
    ttt_problem reason;
    return ttt_changes_put(&opts->settings, setting, value, &reason) ||
           ttt_fail(problem, "--%s", reason.text);
}

static bool take_flag(options *opts, int flag, const char *value, ttt_problem *problem)
{
    switch (flag) {
    case NO_MISERE:
        return put_setting(opts, TTT_SETTING_MISERE, "off", problem);
    case NO_AUTO_NEXT:
        return put_setting(opts, TTT_SETTING_AUTO_NEXT, "off", problem);
    case SEED:
        return read_count(flag, value, 0, UINT64_MAX, &opts->seed, problem);
    case GAMES:
        return read_count(flag, value, 1, 1000000000, &opts->games, problem);
    case MEMORY:
        return read_count(flag, value, 1, SIZE_MAX >> 21 < 1048576 ? SIZE_MAX >> 21 : 1048576,
                          &opts->memory_mib, problem);
    case TIME:
        return read_seconds(value, &opts->seconds, problem);
    case STATE_DIR:
    case FILE_NAME:
        *(flag == STATE_DIR ? &opts->state_dir : &opts->file) = value;
        return *value || ttt_fail(problem, "--%s needs a name", flags[flag].name);
    default:
        return flag >= TTT_SETTINGS || put_setting(opts, (ttt_setting)flag, value, problem);
    }
}

static bool refuse_flag(const char *typed, ttt_problem *problem)
{
    const char *start = typed + strspn(typed, "-");
    ttt_excerpt name = ttt_quote(start);
    name.text[strcspn(name.text, "=")] = '\0';
    if (strlen(typed) >= 9 && start[strspn(start, "-.xXoO_/b,;| ")] == '\0')
        return ttt_fail(problem, "put -- before a position that starts with a dash");

    for (const struct flag *flag = flags; flag < flags + FLAGS; flag++)
        if (start == typed + 2 && strcmp(name.text, flag->name) == 0)
            return ttt_fail(problem, "--%s %s", flag->name,
                            flag->has_value ? "needs a value" : "takes no value");
    for (const struct flag *flag = flags; flag < flags + FLAGS; flag++)
        if (ttt_is_near(name.text, flag->name) ||
            (strlen(name.text) > 2 && strncmp(name.text, flag->name, strlen(name.text)) == 0))
            return ttt_fail(problem, "unknown flag \"%s\"; did you mean --%s?",
                            ttt_quote(typed).text, flag->name);
    return ttt_fail(problem, "unknown flag \"%s\"", ttt_quote(typed).text);
}

/* Gathers the operands at the front of argv, over words that have been dealt with. */
static bool read_flags(int argc, char **argv, options *opts, bool *seen, ttt_problem *problem)
{
    struct option table[FLAGS + 1] = {{0}};
    for (int i = 0; i < FLAGS; i++)
        table[i] = (struct option){flags[i].name, flags[i].has_value, NULL, FIRST_FLAG_CODE + i};

    opterr = 0;
    for (;;) {
        const char *typed = argv[optind];
        int code = getopt_long(argc, argv, "-h", table, NULL);
        if (code == -1)
            break;
        if (code == 1) {
            opts->operands[opts->operand_count++] = optarg;
            continue;
        }
        int flag = code == 'h' ? HELP : code - FIRST_FLAG_CODE;
        /* An abbreviation that worked today could turn ambiguous with the next new flag. */
        if (flag < 0 || (code != 'h' && strcspn(typed + 2, "=") != strlen(flags[flag].name)))
            return refuse_flag(typed, problem);
        seen[flag] = true;
        if (!take_flag(opts, flag, flags[flag].has_value ? optarg : "on", problem))
            return false;
    }
    while (optind < argc)
        opts->operands[opts->operand_count++] = argv[optind++];
    return true;
}

static bool read_command(options *opts, ttt_problem *problem)
{
    if (opts->operand_count > 0 && ttt_same_word(opts->operands[0], "help")) {
        opts->help = true;
        opts->operands++;
        opts->operand_count--;
    }
    if (opts->operand_count == 0)
        return true;
    const char *word = *opts->operands++;
    opts->operand_count--;
    int command = ttt_find_word(word, command_names, COMMANDS);
    if (command >= 0) {
        opts->command = (command_id)command;
        return true;
    }
    for (int i = 0; i < COMMANDS; i++)
        if (ttt_is_near(word, command_names[i]))
            return ttt_fail(problem, "unknown command \"%s\"; did you mean %s?",
                            ttt_quote(word).text, command_names[i]);
    return ttt_fail(problem, "unknown command \"%s\"", ttt_quote(word).text);
}

static bool check_fit(const options *opts, const bool *seen, ttt_problem *problem)
{
    const char *command = command_names[opts->command];
    for (int flag = 0; flag < FLAGS; flag++)
        if (seen[flag] && !(flags[flag].commands >> opts->command & 1))
            return ttt_fail(problem, "--%s does not apply to %s", flags[flag].name,
                            opts->command == PLAY ? "the game" : command);
    if (opts->operand_count > 0 && opts->file)
        return ttt_fail(problem, "%s takes --file or an argument, not both", command);
    if (FOR_POSITIONS >> opts->command & 1)
        return opts->operand_count <= 1 ||
               ttt_fail(problem, "%s takes one position: quote it if it has spaces", command);
    return opts->operand_count == 0 || opts->command == REVIEW ||
           ttt_fail(problem, "%s takes no argument, but got \"%s\"", command,
                    ttt_quote(opts->operands[0]).text);
}

bool read_options(int argc, char **argv, options *opts, ttt_problem *problem)
{
    *opts = (options){.seed = fresh_seed(),
                      .games = 100,
                      .memory_mib = TTT_DEFAULT_MEMORY >> 20,
                      .operands = argv + 1};
    bool seen[FLAGS] = {0};
    if (!read_flags(argc, argv, opts, seen, problem))
        return false;
    opts->json = seen[JSON];
    opts->plain = seen[PLAIN] || seen[JSON];
    opts->ascii = seen[ASCII];
    opts->fresh = seen[NEW];
    opts->no_save = seen[NO_SAVE];
    opts->help = seen[HELP];
    opts->version = seen[VERSION];
    if (!read_command(opts, problem))
        return false;

    /* Without --size, a position or a saved set-up may yet bring a board that the line fits. */
    ttt_setup setup = ttt_default_setup();
    if (seen[TTT_SETTING_SIZE] && !ttt_changes_apply(&opts->settings, &setup, problem))
        return false;
    return opts->help || opts->version || check_fit(opts, seen, problem);
}

void apply_flags(const options *opts, ttt_setup *setup)
{
    ttt_problem problem;
    if (!ttt_changes_apply(&opts->settings, setup, &problem))
        usage_error(opts->command, &problem);
}

void usage_error(command_id command, const ttt_problem *problem)
{
    report("%s (see: tictactoe %s%s--help)", problem->text,
           command == PLAY ? "" : command_names[command], command == PLAY ? "" : " ");
    exit(EXIT_USAGE);
}
