/* The game set, one command to a line: for people, screen readers and, as JSON, programs. */
#ifndef CLI_PLAIN_H
#define CLI_PLAIN_H

#include "host/session.h"

/* Returns the exit status. */
int play_plain(session *game, bool json);

#endif
