/* The state folder, as the keeper's storage.
 *
 * A result must reach both the log and the current game, or neither. So it is first written to a
 * third file, with the place in the log where it belongs; whoever holds the lock next finishes the
 * job, which can be repeated without harm:
 *
 *     pending.txt  ->  written into games.txt at that place  ->  renamed to current.txt */
#ifndef HOST_STORE_H
#define HOST_STORE_H

#include <sys/types.h>

#include "keeping/storage.h"

typedef struct {
    char *folder, *log, *current, *recent, *pending, *temporary, *lock;
    const char *home; /* that the folder lies in, where it is the default */
    int held;         /* the lock's descriptor, or -1 */
    bool acquired;
    bool shut_out; /* the lock was not to be had last time, so it is not waited for again */
    off_t log_seen;
    ttt_text cause;
} store;

/* Touches nothing yet. NULL stands for the default folder; returns false where there is none. */
bool store_open(store *s, const char *folder);
void store_close(store *s);

ttt_storage store_as_storage(store *s);

/* How much of the log is written, at a moment when no game is writing to it. */
off_t store_log_size(store *s);

#endif
