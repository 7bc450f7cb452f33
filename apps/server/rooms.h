/* Every room, in memory and on the disk. A request changes a room's draft, and nobody is told of
 * that until rooms_commit has made it last. */
#ifndef SERVER_ROOMS_H
#define SERVER_ROOMS_H

#include "gameset/room.h"
#include "server/journal.h"
#include "server/limits.h"
#include "server/rate.h"

/* 128 random bits, in hexadecimal. */
typedef struct {
    char text[33];
} secret;

typedef struct {
    ttt_room game;
    secret tokens[3]; /* by mark; O's is empty while its seat is free */
    secret join_key;  /* by which O may ask again for a lost answer; it is not written */
    int64_t changed_at;
} room_contents;

typedef struct room {
    secret id;
    room_contents kept, draft;
    bool is_kept, has_draft;
    int streams[3]; /* by seat, the watchers' first */
    struct stream *first_stream;
    allowance allowances[3];
    struct room *next_in_bucket, *next_draft;
} room;

enum { ROOM_BUCKETS = 1 << 14 };

typedef struct {
    limits limit;
    journal file;
    uint64_t count;
    room *drafts;
    bool failing;
    room *buckets[ROOM_BUCKETS];
} rooms;

/* Reports a failure itself. Call rooms_close whatever comes of it. */
bool rooms_open(rooms *all, const char *folder, limits limit);
void rooms_close(rooms *all);

/* NULL where there is none. */
room *rooms_find(const rooms *all, const char *id);

/* Whose token it is, or TTT_NOBODY. */
ttt_mark seat_of(const room *r, const char *token);

/* Whether O joined with this key. A key, like a token, may be NULL. */
bool joined_with(const room *r, const char *key);

/* Each changes only the draft. */
room *rooms_create(rooms *all, const ttt_setup *setup);
void rooms_seat_o(rooms *all, room *r, const ttt_setup *with_name, const char *key);
bool rooms_command(rooms *all, room *r, ttt_mark seat, char *command, ttt_text *refusal);

/* Writes every draft, and then calls `publish` for each. Or else drops them all, with the rooms
 * that are new, and returns false. */
bool rooms_commit(rooms *all, void (*publish)(const room *r));

/* Needs no drafts to be waiting. */
void rooms_expire(rooms *all);

/* What is kept, as a JSON object that is still open. It holds no token. */
void add_state(ttt_text *out, const room *r);

#endif
