#include "cli/help.h"

#define SCRIPT_FLAGS "  --seed N  repeatable choices          --json  one object to a line\n"

#define FIELDS_HELP                                                       \
    "  --encoding NAME  of a file that is not in UTF-8\n"                 \
    "  --fields FROM-TO  only these columns of a table, counted from 1\n" \
    "  --zero-based  squares, or rows and columns, are counted from 0\n"
#define POSITION_HELP                                                                  \
    "POSITION is a board such as X../.O./... (the default is the empty one).\n\n"      \
    "  --file FILE  any number of positions; - is standard input\n"                    \
    "  --format lines|grid|list|table|json  where the file's start does not show it\n" \
    "  --moves \"h8 i9 g7\"  the position after these moves\n"                         \
    "  --marks X,O,BLANK  for boards in other symbols, such as 1,-1,0\n" FIELDS_HELP

#define LIMIT_HELP                                                                \
    "  --nodes N  the expert's most work for a position; the same seed repeats\n" \
    "  --time SECONDS  the most time for each position\n"

/* The flags for settings stand between the two. */
static const char *const helps[COMMANDS][2] = {
    [PLAY] = {"Usage: tictactoe [OPTIONS]           play; ? shows the keys\n"
              "       tictactoe [OPTIONS] FILE      open a saved game in Study\n"
              "       tictactoe COMMAND [OPTIONS]   see: tictactoe COMMAND --help\n"
              "\n"
              "Commands:\n"
              "  analyze  the value of every move      review  the mistakes in a game\n"
              "  move     the computer's choice        match   one level against another\n"
              "  solve    win, draw or loss, proved    stats   all the games you have played\n"
              "  puzzle   one to solve, in 7 grades    gomocup for tournament managers\n"
              "Settings, which are kept with the game:\n",
              "Also:\n"
              "  --new  a new set     --no-save  keep nothing   --state-dir DIR  keep it there\n"
              "  --plain  a command to a line   --json  for programs   --ascii  no Unicode\n"
              "  --seed N  repeatable play      --lang en|es|ru|zh        --help   --version\n"
              "See also: man tictactoe; and to play a friend, tictactoe-server --help\n"},
    [ANALYZE] =
        {"Usage: tictactoe analyze [OPTIONS] [POSITION]\n"
         "Shows what every move is worth: W3 wins in three of the mover's own moves,\n"
         "D draws, L2 loses in two, and ?54 is an estimate: 54% of the points.\n" POSITION_HELP
         "  --candidates N  list the N best moves (default 3, where some are "
         "unproved)\n" LIMIT_HELP,
         SCRIPT_FLAGS},
    [MOVE] = {"Usage: tictactoe move [OPTIONS] [POSITION]\n"
              "Prints the square that the computer would play, by default as the "
              "expert.\n" POSITION_HELP LIMIT_HELP,
              SCRIPT_FLAGS},
    [SOLVE] = {"Usage: tictactoe solve [OPTIONS] [POSITION]\n"
               "Proves a win, draw or loss for the side to move, and gives a move that keeps it.\n"
               "A win or a loss is followed by one line of play to the end.\n"
               "Out of time, or on Ctrl-C, the answer is unknown.\n" POSITION_HELP
               "  --time SECONDS  for each position (default: no limit)\n"
               "  --memory MIB  the most to use (default 256), or twice that with --proof\n"
               "  --proof FILE  write a certificate, which tictactoe-check can follow\n"
               "  --threads N  the cores to use (default 1, which alone repeats exactly)\n",
               SCRIPT_FLAGS},
    [REVIEW] = {"Usage: tictactoe review [OPTIONS] FILE      saved games; - is standard input\n"
                "       tictactoe review [OPTIONS] MOVES...  such as: 1 6 3 2\n"
                "Shows each slip, such as a missed block, with what was better and how it is\n"
                "punished. A record's own tags outrank the flags for rules.\n"
                "It also reads Piskvork (.psq), SGF, and names run together, as in "
                "h8i9g7.\n\n"
                "  --format record|lines|table|json|sgf|psq  where the start does not show "
                "it\n" FIELDS_HELP
                "  --time SECONDS  to think about each game (default: a few seconds' work)\n",
                SCRIPT_FLAGS},
    [MATCH] = {"Usage: tictactoe match [OPTIONS]\n"
               "Plays one level against another, by default the expert, and prints the score.\n\n"
               "  --games N  how many (default 100)\n",
               SCRIPT_FLAGS},
    [STATS] = {"Usage: tictactoe stats [OPTIONS]\n"
               "Sums up every counted game by board, mode and level. Rules that are given\n"
               "narrow it to the games played under them.\n\n"
               "  --state-dir DIR  where games are kept (default ~/.local/state/tictactoe)\n",
               "  --json  one object\n"},
    [GOMOCUP] = {"Usage: tictactoe gomocup [OPTIONS]\n"
                 "       pbrain-tictactoe [OPTIONS]\n"
                 "Plays five or more in a row, on boards up to 15x15, for a tournament manager:\n"
                 "speaks the Gomocup protocol on standard input and output.\n\n",
                 "  --seed N  repeatable choices, where no time is set\n"},
    [PUZZLE] = {"Usage: tictactoe puzzle [OPTIONS]\n"
                "Sets puzzles to solve, starting with the puzzle of the day. Each one that you\n"
                "solve unaided at the first try moves you up a grade. Your game and its score\nare "
                "left alone.\n\n"
                "  --grade G  stay at one grade:\n"
                "      1 win at once   2 block   3 make a fork   4 stop a fork   (3x3)\n"
                "      5 win in 3 or 4 moves   (4x4 to 6x6)\n"
                "      6 win by fours   7 win by threes and fours   (9x9)\n",
                "  --seed N  the same puzzle on every machine\n"
                "  --json  print it with its solution    --count N  that many (default 1)\n"
                "  --plain  a line at a time             --ascii  no Unicode\n"
                "  --no-save  keep no grade             --state-dir DIR  keep it there\n"
                "  --lang en|es|ru|zh\n"},
};

static void say_flag(ttt_text *text, const ttt_setting *setting)
{
    static const char *const values[] = {
        [TTT_NUMBER] = " K", [TTT_DIMENSIONS] = " N|COLSxROWS", [TTT_NAME] = " NAME"};
    ttt_addf(text, "  --%s", setting->name);
    if (setting->kind == TTT_SWITCH)
        ttt_addf(text, ", --no-%s", setting->name);
    else if (setting->level_of != TTT_NOBODY)
        ttt_add(text, " LEVEL");
    else if (setting->kind == TTT_LEVEL)
        ttt_addf(text, " easy|medium|hard|expert|%d..%d", setting->least, setting->most);
    else if (setting->kind != TTT_CHOICE)
        ttt_add(text, values[setting->kind]);
    else
        for (int value = setting->least; value <= setting->most; value++)
            ttt_addf(text, "%c%s", value > setting->least ? '|' : ' ', setting->choices[value]);
    ttt_addf(text, "  %s", setting->help);
}

/* Two to a line, where both fit. */
static void say_settings(ttt_text *text, command_id command)
{
    enum { COLUMN = 38, WIDTH = 80 };
    ttt_text entry = {0};
    size_t used = 0;
    for (int row = 0; row <= ttt_setting_count; row++) {
        const ttt_setting *setting =
            row < ttt_setting_count ? &ttt_settings[row] : ttt_find_setting(TTT_BOTH_LEVELS);
        if (!command_takes(command, setting))
            continue;
        ttt_text_clear(&entry);
        say_flag(&entry, setting);
        text->failed |= entry.failed;
        bool beside = used > 0 && used <= COLUMN && COLUMN + entry.length <= WIDTH;
        ttt_addf(text, "%s%*s%s", used > 0 && !beside ? "\n" : "", beside ? COLUMN - (int)used : 0,
                 "", ttt_string(&entry));
        used = beside ? WIDTH : entry.length;
    }
    ttt_add(text, "\n");
    ttt_text_free(&entry);
}

void say_usage(ttt_text *text, command_id command)
{
    ttt_add(text, helps[command][0]);
    say_settings(text, command);
    ttt_add(text, helps[command][1]);
}
