#include <stdlib.h>

#include <tictactoe/tictactoe.h>

#include "cli/commands.h"
#include "cli/help.h"
#include "host/streams.h"

static int (*const commands[COMMANDS])(const options *) = {
    [PLAY] = run_play,   [ANALYZE] = run_analyze, [MOVE] = run_move,
    [SOLVE] = run_solve, [REVIEW] = run_review,   [MATCH] = run_match,
    [STATS] = run_stats, [GOMOCUP] = run_gomocup, [PUZZLE] = run_puzzle,
};

static int show_help_or_version(const options *opts)
{
    ttt_text text = {0};
    if (opts->help)
        say_usage(&text, opts->command);
    else
        ttt_add(&text, "tictactoe " TTT_VERSION "\n");
    print(&text);
    ttt_text_free(&text);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    prepare_streams();
    options opts;
    ttt_problem problem;
    if (!read_options(argc, argv, &opts, &problem))
        usage_error(opts.command, &problem);

    int status =
        opts.help || opts.version ? show_help_or_version(&opts) : commands[opts.command](&opts);
    flush_output();
    return status;
}
