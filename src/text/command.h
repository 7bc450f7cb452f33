/* One typed line of the game set. */
#ifndef TTT_TEXT_COMMAND_H
#define TTT_TEXT_COMMAND_H

#include "gameset/gameset.h"
#include "text/buffer.h"

typedef enum {
    TTT_COMMAND_EMPTY,
    TTT_COMMAND_ACTION,
    TTT_COMMAND_ASK_SETUP, /* setup with no settings */
    TTT_COMMAND_SAVE,
    TTT_COMMAND_SAVE_OVER, /* save!, which may replace a file */
    TTT_COMMAND_LOAD,
    TTT_COMMAND_HELP,
    TTT_COMMAND_QUIT,
} ttt_command_kind;

typedef struct {
    ttt_command_kind kind;
    ttt_action action;
    const char *file; /* within the line */
} ttt_command;

/* Cuts `line` up in place. `setup` is the one in force: it gives squares their meaning. */
bool ttt_read_command(char *line, const ttt_setup *setup, ttt_command *command,
                      ttt_problem *problem);

#endif
