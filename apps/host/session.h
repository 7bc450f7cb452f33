/* A game set as a terminal face uses it: every change is on disk before the face can show it. */
#ifndef HOST_SESSION_H
#define HOST_SESSION_H

#include "gameset/gameset.h"
#include "host/store.h"
#include "text/buffer.h"

typedef struct {
    ttt_set *set;
    const ttt_view *view;
    ttt_engine *engine;
    store store;
    bool saving;
    bool has_kept;
    ttt_standing kept; /* what was last read or written, else the default */
    ttt_setup wanted;  /* these three are for session_start */
    bool fresh;
    uint64_t seed;
    bool warned;
    ttt_text notice; /* trouble with saving, for the face to show and clear; not yet harmless */
} session;

/* Reads what is kept in `folder`, or the default one for NULL, unless `saving` is false. */
void session_open(session *s, bool saving, const char *folder);

/* Unless `fresh`, carries on with the kept game if it has the wanted set-up. */
void session_start(session *s, ttt_manner manner);
void session_close(session *s);

ttt_refusal session_act(session *s, const ttt_action *action);
bool session_finish_task(session *s, const ttt_task_result *answer);

/* What is left on the terminal after the game. */
void session_print_farewell(const session *s);

#endif
