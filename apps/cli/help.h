#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/options.h"

/* Each fits a screen of 80 by 24. */
const char *command_line_help(command_id command);
const char *plain_game_help(void);

#endif
