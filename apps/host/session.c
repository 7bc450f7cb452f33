#include "host/session.h"

#include "host/streams.h"
#include "text/sentences.h"

void session_open(session *s, const ttt_setup *setup, uint64_t seed)
{
    *s = (session){.set = must_have(ttt_set_new(setup, seed)),
                   .engine = must_have(ttt_engine_new(TTT_DEFAULT_MEMORY))};
    s->view = ttt_view_of(s->set);
}

void session_close(session *s)
{
    ttt_engine_free(s->engine);
    ttt_set_free(s->set);
}

ttt_refusal session_act(session *s, const ttt_action *action)
{
    return ttt_act(s->set, action);
}

bool session_finish_task(session *s, const ttt_answer *answer)
{
    return ttt_finish_task(s->set, answer);
}

void session_print_farewell(const session *s)
{
    ttt_text text = {0};
    /* Right after a stop, the score that matters is the one of the set that it ended. */
    bool stopped = s->view->news.event == TTT_SET_STOPPED;
    ttt_add(&text, stopped ? "Final score: " : "Score: ");
    ttt_say_score(&text, stopped ? &s->view->news.final : &s->view->standing.score);
    ttt_add(&text, ".\n");
    print(&text);
    flush_output();
    ttt_text_free(&text);
}
