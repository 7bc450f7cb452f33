#include "cli/help.h"

#define RULES_HELP                                                                  \
    "  --size N|COLSxROWS  3 to 15 a side      --line K    marks in a row to win\n" \
    "  --misere            a line loses        --lead X|O  who moves first\n"

#define SCRIPT_HELP \
    RULES_HELP "  --seed N            repeatable choices  --json      one object to a line\n"

#define POSITION_HELP                                                             \
    "POSITION is a board such as X../.O./... (the default is the empty one).\n\n" \
    "  --file FILE         any number of positions; - is standard input\n"

static const char *const helps[COMMANDS] = {
    [PLAY] = "Usage: tictactoe [OPTIONS]           play; ? shows the keys\n"
             "       tictactoe COMMAND [OPTIONS]   see: tictactoe COMMAND --help\n"
             "\n"
             "Commands:\n"
             "  analyze  the value of every move      review  the mistakes in a game\n"
             "  move     the computer's choice        match   one level against another\n"
             "  solve    win, draw or loss, proved    stats   all the games you have played\n"
             "\n"
             "Rules:\n" RULES_HELP "Players:\n"
             "  --mode H2H|H2C|C2H|C2C   human or computer, the lead first (default H2C)\n"
             "  --level easy|medium|hard|expert   or --x-level and --o-level (default expert)\n"
             "  --auto-next         start each next game by itself\n"
             "  --seed N            repeatable play\n"
             "Looks:\n"
             "  --plain  a command to a line   --json  for programs   --ascii  no Unicode\n"
             "The game and its set-up resume where they were left:\n"
             "  --new  a new set      --no-save  keep nothing   --state-dir DIR  keep it there\n"
             "  --no-misere, --no-auto-next   switch a kept setting off\n"
             "Also --help, --version, and the manual: man tictactoe\n",
    [ANALYZE] = "Usage: tictactoe analyze [OPTIONS] [POSITION]\n"
                "Shows what every move is worth: W3 wins in three of the mover's own moves,\n"
                "D draws, L2 loses in two, and ? is unproved.\n" POSITION_HELP SCRIPT_HELP,
    [MOVE] = "Usage: tictactoe move [OPTIONS] [POSITION]\n"
             "Prints the square that the computer would play.\n" POSITION_HELP
             "  --level LEVEL       easy, medium, hard or expert (the default)\n" SCRIPT_HELP,
    [SOLVE] = "Usage: tictactoe solve [OPTIONS] [POSITION]\n"
              "Proves a win, draw or loss for the side to move, and gives a move that keeps it.\n"
              "Out of time, or on Ctrl-C, the answer is unknown.\n" POSITION_HELP
              "  --time SECONDS      for each position (default: no limit)\n"
              "  --memory MIB        the most to use (default 256)\n" SCRIPT_HELP,
    [REVIEW] = "Usage: tictactoe review [OPTIONS] FILE      saved games; - is standard input\n"
               "       tictactoe review [OPTIONS] MOVES...  such as: 1 6 3 2\n"
               "Shows each move that made its player's result worse, what would have kept it,\n"
               "and how it is punished. A record's own tags outrank these rules.\n\n" SCRIPT_HELP,
    [MATCH] = "Usage: tictactoe match [OPTIONS]\n"
              "Plays one level against another, and prints the score.\n\n"
              "  --games N           how many (default 100)\n"
              "  --x-level LEVEL, --o-level LEVEL, or --level LEVEL for both:\n"
              "                      easy, medium, hard or expert (the default)\n" SCRIPT_HELP,
    [STATS] = "Usage: tictactoe stats [OPTIONS]\n"
              "Sums up every counted game by board, mode and level. Rules that are given\n"
              "narrow it to the games played under them.\n\n"
              "  --state-dir DIR     where games are kept (default ~/.local/state/tictactoe)\n"
              "  --json              one object\n" RULES_HELP,
};

const char *command_line_help(command_id command)
{
    return helps[command];
}

const char *plain_game_help(void)
{
    return "5, b2 or 2 2  place a mark: by number, by name, or by row and column\n"
           "<< < > >>     look at the first, previous, next or last position (or the words)\n"
           "goto N        look at the position after move N\n"
           "retry         play on from the position in view\n"
           "undo, redo    take your last move back, or bring it back\n"
           "move          the computer makes one move\n"
           "auto          the computer plays to the end of the game (C2C)\n"
           "hint          the best squares and why, with the result of every square\n"
           "review        the moves that made a result worse\n"
           "new           the next game; the score stays (also initialize)\n"
           "setup         change the settings, or at once: setup mode=H2H lead=O size=4\n"
           "save FILE     write this game to a file; save! FILE replaces one\n"
           "load FILE     read a game from a file\n"
           "stop          end the set and show its final score\n"
           "quit          leave (also exit, q)";
}
