/* Keeps a place free for the next connection: past the limit, the one that has waited longest
 * without finishing a request is closed. So clients that stall or idle can shut nobody out. */
#ifndef SERVER_CONNECTIONS_H
#define SERVER_CONNECTIONS_H

#include <microhttpd.h>
#include <stdbool.h>
#include <sys/queue.h>

typedef struct {
    TAILQ_HEAD(, visitor) idle; /* the longest waiting first */
    uint64_t count, most;
} connections;

void connections_start(connections *all, uint64_t most);

/* For MHD_OPTION_NOTIFY_CONNECTION. */
void connections_note(void *context, struct MHD_Connection *connection, void **own,
                      enum MHD_ConnectionNotificationCode code);

/* One that waits for the disk, or carries a stream, is busy. */
void connections_set_busy(connections *all, struct MHD_Connection *connection, bool busy);

#endif
