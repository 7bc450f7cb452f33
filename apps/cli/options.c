#include "cli/options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/file_flags.h"
#include "coach/puzzle.h"
#include "formats/scan.h"
#include "host/clock.h"
#include "host/language.h"
#include "host/streams.h"
#include "host/team.h"

static const char *const command_names[COMMANDS] = {
    "play", "analyze", "move", "solve", "review", "match", "stats", "gomocup", "puzzle"};

enum {
    SEED,
    JSON,
    PLAIN,
    ASCII,
    LANG,
    NEW,
    NO_SAVE,
    STATE_DIR,
    FILE_NAME,
    GAMES,
    GRADE,
    COUNT,
    MOVES,
    MARKS,
    FIELDS,
    ZERO_BASED,
    FORMAT,
    ENCODING,
    CANDIDATES,
    NODES,
    TIME,
    MEMORY,
    PROOF,
    THREADS,
    HELP,
    VERSION,
    OWN_FLAGS,
    MOST_FLAGS = OWN_FLAGS + 2 * TTT_MOST_SETTINGS + 1
};

enum {
    FOR_ALL = (1 << COMMANDS) - 1,
    FOR_PLAY = 1 << PLAY,
    FOR_PLAYERS = FOR_PLAY | 1 << MOVE | 1 << MATCH,
    FOR_POSITIONS = 1 << ANALYZE | 1 << MOVE | 1 << SOLVE,
    FIRST_FLAG_CODE = 256, /* clear of what getopt_long returns for itself */
};

typedef struct {
    char name[24];
    bool has_value;
    unsigned commands;
    const ttt_setting *setting;
    const char *value; /* of a switch */
} flag;

static const flag own_flags[OWN_FLAGS] = {
    [SEED] = {"seed", true, .commands = FOR_ALL},
    [JSON] = {"json", false, .commands = FOR_ALL & ~(1 << GOMOCUP)},
    [PLAIN] = {"plain", false, .commands = FOR_ALL},
    [ASCII] = {"ascii", false, .commands = FOR_ALL},
    [LANG] = {"lang", true, .commands = FOR_PLAY | 1 << PUZZLE},
    [NEW] = {"new", false, .commands = FOR_PLAY},
    [NO_SAVE] = {"no-save", false, .commands = FOR_ALL & ~(1 << STATS)},
    [STATE_DIR] = {"state-dir", true, .commands = FOR_PLAY | 1 << STATS | 1 << PUZZLE},
    [FILE_NAME] = {"file", true, .commands = FOR_POSITIONS | 1 << REVIEW},
    [GAMES] = {"games", true, .commands = 1 << MATCH},
    [GRADE] = {"grade", true, .commands = 1 << PUZZLE},
    [COUNT] = {"count", true, .commands = 1 << PUZZLE},
    [MOVES] = {"moves", true, .commands = FOR_POSITIONS},
    [MARKS] = {"marks", true, .commands = FOR_POSITIONS},
    [FIELDS] = {"fields", true, .commands = FOR_POSITIONS | 1 << REVIEW},
    [ZERO_BASED] = {"zero-based", false, .commands = FOR_POSITIONS | 1 << REVIEW},
    [FORMAT] = {"format", true, .commands = FOR_POSITIONS | 1 << REVIEW},
    [ENCODING] = {"encoding", true, .commands = FOR_POSITIONS | 1 << REVIEW},
    [CANDIDATES] = {"candidates", true, .commands = 1 << ANALYZE},
    [NODES] = {"nodes", true, .commands = 1 << ANALYZE | 1 << MOVE},
    [TIME] = {"time", true, .commands = FOR_POSITIONS | 1 << REVIEW},
    [MEMORY] = {"memory", true, .commands = 1 << SOLVE},
    [PROOF] = {"proof", true, .commands = 1 << SOLVE},
    [THREADS] = {"threads", true, .commands = 1 << SOLVE},
    [HELP] = {"help", false, .commands = FOR_ALL},
    [VERSION] = {"version", false, .commands = FOR_ALL},
};

typedef struct {
    int count;
    flag at[MOST_FLAGS];
    bool seen[MOST_FLAGS];
} flag_list;

bool command_takes(command_id command, const ttt_setting *setting)
{
    if (command == GOMOCUP)
        return setting == ttt_find_setting(TTT_BOTH_LEVELS);
    unsigned commands = setting->kind == TTT_LEVEL       ? FOR_PLAYERS
                        : setting->scope == TTT_OF_RULES ? FOR_ALL & ~(1 << PUZZLE)
                                                         : FOR_PLAY;
    return commands >> command & 1;
}

static void add_flag(flag_list *flags, const ttt_setting *setting, const char *prefix,
                     const char *value)
{
    flag *added = &flags->at[flags->count++];
    *added = (flag){.has_value = !value, .setting = setting, .value = value};
    snprintf(added->name, sizeof added->name, "%s%s", prefix, setting->name);
    for (command_id command = 0; command < COMMANDS; command++)
        added->commands |= (unsigned)command_takes(command, setting) << command;
}

static void list_flags(flag_list *flags)
{
    *flags = (flag_list){.count = OWN_FLAGS};
    memcpy(flags->at, own_flags, sizeof own_flags);
    for (const ttt_setting *row = ttt_settings; row < ttt_settings + ttt_setting_count; row++) {
        add_flag(flags, row, "", row->kind == TTT_SWITCH ? "on" : NULL);
        if (row->kind == TTT_SWITCH)
            add_flag(flags, row, "no-", "off");
    }
    add_flag(flags, ttt_find_setting(TTT_BOTH_LEVELS), "", NULL);
}

static bool read_count(int id, const char *value, uint64_t least, uint64_t most, uint64_t *count,
                       ttt_problem *problem)
{
    return ttt_read_flag_number(own_flags[id].name, value, least, most, count, problem);
}

static bool read_seconds(const char *value, double *seconds, ttt_problem *problem)
{
    char *rest = NULL;
    *seconds = strtod(value, &rest);
    return (*rest == '\0' && *seconds > 0 && *seconds < 1e9) ||
           ttt_fail(problem, "--time must be a number of seconds above 0, not \"%s\"",
                    ttt_quote(value).text);
}

static bool take_setting(options *opts, const flag *given, const char *value, ttt_problem *problem)
{
    ttt_problem reason;
    return ttt_changes_put(&opts->changes, given->setting, given->value ? given->value : value,
                           &reason) ||
           ttt_fail(problem, "--%s", reason.text);
}

static bool refuse_language(const char *value, ttt_problem *problem)
{
    ttt_text codes = {0};
    for (int i = 0; i < ttt_language_count; i++)
        ttt_addf(&codes, "%s%s", i > 0 ? ", " : "", ttt_language_code(ttt_languages[i]));
    ttt_fail(problem, "--lang must be one of %s, not \"%s\"", must_have_text(&codes),
             ttt_quote(value).text);
    ttt_text_free(&codes);
    return false;
}

static bool take_own_flag(options *opts, int id, const char *value, ttt_problem *problem)
{
    switch (id) {
    case SEED:
        return read_count(id, value, 0, UINT64_MAX, &opts->seed, problem);
    case GAMES:
        return read_count(id, value, 1, 1000000000, &opts->games, problem);
    case GRADE:
        return read_count(id, value, 1, TTT_TOP_GRADE, &opts->grade, problem);
    case COUNT:
        return read_count(id, value, 1, 1000000000, &opts->count, problem);
    case MEMORY:
        return read_count(id, value, 1, SIZE_MAX >> 21 < 1048576 ? SIZE_MAX >> 21 : 1048576,
                          &opts->memory_mib, problem);
    case THREADS:
        return read_count(id, value, 1, MOST_THREADS, &opts->threads, problem);
    case PROOF:
        opts->proof = value;
        /* A flag or a position here means that the name was forgotten. */
        return (strncmp(value, "--", 2) != 0 && *value &&
                (strlen(value) < 9 || value[strspn(value, "./xXoO")] != '\0')) ||
               ttt_fail(problem, "--proof needs the name of a file, not \"%s\"",
                        ttt_quote(value).text);
    case MOVES:
        opts->moves = value;
        return true;
    case MARKS:
        return read_marks(&opts->dialect, value, problem);
    case FORMAT:
        return read_form(&opts->dialect, value, problem);
    case ENCODING:
        opts->encoding = value;
        return is_encoding(value) ||
               ttt_fail(problem, "there is no encoding \"%s\": \"iconv -l\" lists them",
                        ttt_quote(value).text);
    case FIELDS:
        return read_fields(&opts->dialect, value, problem);
    case CANDIDATES:
        return read_count(id, value, 1, TTT_MAX_SQUARES, &opts->candidates, problem);
    case NODES:
        return read_count(id, value, 0, UINT64_MAX, &opts->nodes, problem);
    case TIME:
        return read_seconds(value, &opts->seconds, problem);
    case LANG:
        opts->language = value;
        return find_language(value) >= 0 || refuse_language(value, problem);
    case STATE_DIR:
    case FILE_NAME:
        *(id == STATE_DIR ? &opts->state_dir : &opts->file) = value;
        return *value || ttt_fail(problem, "--%s needs a name", own_flags[id].name);
    default:
        return true;
    }
}

static bool refuse_flag(const flag_list *flags, const char *typed, ttt_problem *problem)
{
    const char *start = typed + strspn(typed, "-");
    ttt_excerpt name = ttt_quote(start);
    name.text[strcspn(name.text, "=")] = '\0';
    if (strlen(typed) >= 9 && start[strspn(start, "-.xXoO_/b,;| ")] == '\0')
        return ttt_fail(problem, "put -- before a position that starts with a dash");

    for (const flag *known = flags->at; known < flags->at + flags->count; known++)
        if (start == typed + 2 && strcmp(name.text, known->name) == 0)
            return ttt_fail(problem, "--%s %s", known->name,
                            known->has_value ? "needs a value" : "takes no value");
    for (const flag *known = flags->at; known < flags->at + flags->count; known++)
        if (ttt_is_near(name.text, known->name) ||
            (strlen(name.text) > 2 && strncmp(name.text, known->name, strlen(name.text)) == 0))
            return ttt_fail(problem, "unknown flag \"%s\"; did you mean --%s?",
                            ttt_quote(typed).text, known->name);
    return ttt_fail(problem, "unknown flag \"%s\"", ttt_quote(typed).text);
}

/* Gathers the operands at the front of argv, over words that have been dealt with. */
static bool read_flags(int argc, char **argv, options *opts, flag_list *flags, ttt_problem *problem)
{
    struct option table[MOST_FLAGS + 1] = {{0}};
    for (int i = 0; i < flags->count; i++)
        table[i] =
            (struct option){flags->at[i].name, flags->at[i].has_value, NULL, FIRST_FLAG_CODE + i};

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
        int id = code == 'h' ? HELP : code - FIRST_FLAG_CODE;
        /* An abbreviation that worked today could turn ambiguous with the next new flag. */
        if (id < 0 || (code != 'h' && strcspn(typed + 2, "=") != strlen(flags->at[id].name)))
            return refuse_flag(flags, typed, problem);
        flags->seen[id] = true;
        if (!(id < OWN_FLAGS ? take_own_flag(opts, id, optarg, problem)
                             : take_setting(opts, &flags->at[id], optarg, problem)))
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
    if (opts->operand_count == 0 || opts->command == GOMOCUP)
        return true;
    const char *word = *opts->operands++;
    opts->operand_count--;
    int command = ttt_find_word(word, command_names, COMMANDS);
    if (command >= 0) {
        opts->command = (command_id)command;
        return true;
    }
    if (strpbrk(word, "./") || access(word, F_OK) == 0) {
        opts->record = word;
        return true;
    }
    if (ttt_same_word(word, "check"))
        return ttt_fail(problem, "a proof is checked by a program of its own, tictactoe-check");
    for (int i = 0; i < COMMANDS; i++)
        if (ttt_is_near(word, command_names[i]))
            return ttt_fail(problem, "unknown command \"%s\"; did you mean %s?",
                            ttt_quote(word).text, command_names[i]);
    return ttt_fail(problem, "unknown command \"%s\"", ttt_quote(word).text);
}

static bool check_fit(const options *opts, const flag_list *flags, ttt_problem *problem)
{
    const char *command = command_names[opts->command];
    for (int id = 0; id < flags->count; id++)
        if (flags->seen[id] && !(flags->at[id].commands >> opts->command & 1))
            return ttt_fail(problem, "--%s does not apply to %s", flags->at[id].name,
                            opts->command == PLAY ? "the game" : command);
    if (!check_form(&opts->dialect, opts->command == REVIEW || opts->moves, problem))
        return false;
    if (flags->seen[COUNT] && !opts->json)
        return ttt_fail(problem, "--count needs --json");
    if (opts->moves && (opts->operand_count > 0 || opts->file))
        return ttt_fail(
            problem,
            "--moves takes the place of a position or --file; put several moves in quotes");
    if (opts->operand_count > 0 && opts->file)
        return ttt_fail(problem, "%s takes --file or an argument, not both", command);
    if (FOR_POSITIONS >> opts->command & 1)
        return opts->operand_count <= 1 ||
               ttt_fail(problem, "%s takes one position: quote it if it has spaces", command);
    return opts->operand_count == 0 || opts->command == REVIEW ||
           ttt_fail(problem, "%s takes no argument, but got \"%s\"", command,
                    ttt_quote(opts->operands[0]).text);
}

/* Tournament managers start a program by its name alone. */
static command_id command_by_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return strncmp(slash ? slash + 1 : path, "pbrain-", strlen("pbrain-")) == 0 ? GOMOCUP : PLAY;
}

bool read_options(int argc, char **argv, options *opts, ttt_problem *problem)
{
    *opts = (options){.command = argc > 0 ? command_by_name(argv[0]) : PLAY,
                      .seed = fresh_seed(),
                      .games = 100,
                      .count = 1,
                      .threads = 1,
                      .dialect.has_flags = true,
                      .memory_mib = TTT_DEFAULT_MEMORY >> 20,
                      .operands = argv + 1};
    flag_list flags;
    list_flags(&flags);
    const bool *seen = flags.seen;
    if (!read_flags(argc, argv, opts, &flags, problem))
        return false;
    opts->dialect.zero_based = seen[ZERO_BASED];
    opts->json = seen[JSON];
    opts->plain = seen[PLAIN] || seen[JSON];
    opts->ascii = seen[ASCII];
    opts->fresh = seen[NEW];
    opts->no_save = seen[NO_SAVE];
    opts->seeded = seen[SEED];
    opts->help = seen[HELP];
    opts->version = seen[VERSION];
    if (!read_command(opts, problem))
        return false;
    /* Half of analyze's nodes go to proofs, which should match a hint's. */
    if (!seen[NODES])
        opts->nodes =
            seen[TIME] ? TTT_NO_LIMIT : TTT_MOVE_NODES * (opts->command == ANALYZE ? 2 : 1);

    /* Without --size, a position or a saved set-up may yet bring a board that the line fits. */
    ttt_setup setup = ttt_default_setup();
    if (opts->changes.given[TTT_SETTING_SIZE] &&
        !ttt_changes_apply(&opts->changes, &setup, problem))
        return false;
    return opts->help || opts->version || check_fit(opts, &flags, problem);
}

void apply_flags(const options *opts, ttt_setup *setup)
{
    ttt_problem problem;
    if (!ttt_changes_apply(&opts->changes, setup, &problem))
        usage_error(opts->command, &problem);
}

void usage_error(command_id command, const ttt_problem *problem)
{
    report("%s (see: tictactoe %s%s--help)", problem->text,
           command == PLAY ? "" : command_names[command], command == PLAY ? "" : " ");
    exit(EXIT_USAGE);
}
