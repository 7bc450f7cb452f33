/* A game set as a terminal face uses it, with the engine that thinks for it. */
#ifndef HOST_SESSION_H
#define HOST_SESSION_H

#include "gameset/gameset.h"
#include "text/text.h"

typedef struct {
    ttt_set *set;
    const ttt_view *view;
    ttt_engine *engine;
} session;

void session_open(session *s, const ttt_setup *setup, uint64_t seed);
void session_close(session *s);

ttt_refusal session_act(session *s, const ttt_action *action);
bool session_finish_task(session *s, const ttt_answer *answer);

/* What is left on the terminal after the game. */
void session_print_farewell(const session *s);

#endif
