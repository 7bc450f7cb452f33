/* What the server takes on. The defaults are well above a school's use behind one address. */
#ifndef SERVER_LIMITS_H
#define SERVER_LIMITS_H

#include <stdint.h>

typedef struct {
    uint64_t rooms;
    uint64_t connections;
    uint64_t rate; /* requests a second from one address, apart from a seat's own */
    uint64_t idle_seconds;
} limits;

#define DEFAULT_LIMITS ((limits){20000, 40000, 2000, (uint64_t)7 * 24 * 60 * 60})

enum {
    LONGEST_BODY = 4096,
    SEATS_TO_AN_ADDRESS = 20, /* a seat has this part of an address's rate */
    BURST_SECONDS = 20,       /* so much of a rate may be saved up */
    STREAMS_TO_A_SEAT = 8,
    UNANSWERED_SECONDS = 600, /* for which an invitation is kept while the server is full */
    SILENT_SECONDS = 30,      /* after which a connection that makes no headway is closed */
    HEARTBEAT_SECONDS = 15,
};

#endif
