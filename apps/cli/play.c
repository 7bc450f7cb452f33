/* Opens a session, and picks the face to play it on. */
#include "cli/commands.h"
#include "cli/plain.h"

int run_play(const options *opts)
{
    ttt_setup setup = ttt_default_setup();
    apply_flags(opts, &setup);
    session game;
    session_open(&game, &setup, opts->seed);
    int status = play_plain(&game, opts->json);
    if (!opts->json)
        session_print_farewell(&game);
    session_close(&game);
    return status;
}
