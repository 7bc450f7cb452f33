/* The state folder: the log of counted games, and the game in play with its set.
 *
 * A result must reach both files or neither. So it is first written to a third, with the place in
 * the log where it belongs; whoever holds the lock next finishes the job, which can be repeated
 * without harm:
 *
 *     pending.txt  ->  written into games.txt at that place  ->  renamed to current.txt
 *
 * Each call that returns false leaves the cause in errno. */
#ifndef HOST_STORE_H
#define HOST_STORE_H

#include <sys/types.h>

#include "text/record/record.h"

typedef struct {
    char *folder, *log, *current, *pending, *temporary, *lock;
    const char *home; /* that the folder lies in, where it is the default */
    bool off_limits;  /* it holds something that must not be overwritten */
} store;

/* Touches nothing yet. NULL stands for the default folder; returns false where there is none. */
bool store_open(store *s, const char *folder);
void store_close(store *s);

/* Returns whether there was a game to resume. What is damaged is moved aside, and what is whole
 * in it is still returned. Trouble is described in `notice`. */
bool store_read(store *s, ttt_standing *standing, ttt_text *notice);

/* `counted` says that the game has just gone into the score. */
bool store_write(store *s, const ttt_standing *standing, bool counted);

/* How much of the log is written, at a moment when no game is writing to it. */
off_t store_log_size(store *s);

#endif
