#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/options.h"

/* It fits a screen of 80 by 24. Completion takes the flags and their values from it. */
void say_usage(ttt_text *text, command_id command);

#endif
