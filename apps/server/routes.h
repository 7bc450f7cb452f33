/* What each request means. docs/server.md lists them. */
#ifndef SERVER_ROUTES_H
#define SERVER_ROUTES_H

#include "server/listener.h"
#include "server/rooms.h"

typedef struct {
    const char *method;
    char *path;
    const char *token;   /* or NULL */
    const char *key;     /* Idempotency-Key, or NULL */
    const char *version; /* of the game that a command was meant for, or NULL */
    char *body;
    allowance *sender;
} request;

typedef struct {
    unsigned status;
    enum { PLAIN_JSON, THE_PAGE, THE_STATE, THE_SEAT, EVENTS } kind;
    room *room; /* while it has a draft, the answer waits for that to be kept */
    ttt_mark seat;
    const char *allow; /* with 405 */
    ttt_text error;
    ttt_text json;
} answer;

void route(rooms *all, const listener *where, const request *asked, answer *a);

void refuse(answer *a, unsigned status, const char *reason);

/* Fills in `json`, from what is kept. */
void write_answer(answer *a);

#endif
