#include <stdlib.h>

#include <tictactoe/tictactoe.h>

#include "cli/commands.h"
#include "cli/help.h"
#include "host/streams.h"

static int (*const commands[COMMANDS])(const options *) = {
    [PLAY] = run_play,     [ANALYZE] = run_analyze, [MOVE] = run_move,   [SOLVE] = run_solve,
    [REVIEW] = run_review, [MATCH] = run_match,     [STATS] = run_stats,
};

static int show(const char *string)
{
    ttt_text text = {0};
    ttt_add(&text, string);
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

    int status = opts.help      ? show(command_line_help(opts.command))
                 : opts.version ? show("tictactoe " TTT_VERSION "\n")
                                : commands[opts.command](&opts);
    flush_output();
    return status;
}
