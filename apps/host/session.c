#include "host/session.h"

#include "host/files.h"
#include "host/streams.h"
#include "text/sentences.h"

void session_open(session *s, bool saving, const char *folder)
{
    *s = (session){.kept.setup = ttt_default_setup()};
    s->engine = must_have(ttt_engine_new(TTT_DEFAULT_MEMORY));
    s->saving = saving && store_open(&s->store, folder);
    if (saving && !s->saving)
        ttt_add(&s->notice, "Games are not being saved: HOME is not set.");
    s->has_kept = s->saving && store_read(&s->store, &s->kept, &s->notice);
    s->saving &= !s->store.off_limits;
}

/* Later changes are tried again, since a full disk may not stay full. */
static void keep(session *s)
{
    const ttt_standing *standing = &s->view->standing;
    if (!s->saving || ttt_same_standing(standing, &s->kept))
        return;
    if (store_write(&s->store, standing, s->view->news.counted)) {
        s->kept = *standing;
    } else if (!s->warned) {
        const char *cause = file_error();
        ttt_add_gap(&s->notice);
        ttt_addf(&s->notice, "Games are not being saved: %s: %s.", s->store.folder, cause);
        s->warned = true;
    }
}

void session_start(session *s, ttt_manner manner)
{
    s->set = must_have(ttt_set_new(&s->wanted, s->seed, manner));
    s->view = ttt_view_of(s->set);
    if (!s->fresh && s->has_kept && ttt_same_setup(&s->wanted, &s->kept.setup)) {
        ttt_resume(s->set, &s->kept);
        s->kept = s->view->standing; /* it would resume the same way again */
    }
    keep(s);
}

void session_close(session *s)
{
    ttt_engine_free(s->engine);
    ttt_set_free(s->set);
    store_close(&s->store);
    ttt_text_free(&s->notice);
}

ttt_refusal session_act(session *s, const ttt_action *action)
{
    ttt_refusal refusal = ttt_act(s->set, action);
    if (refusal == TTT_ALLOWED)
        keep(s);
    return refusal;
}

bool session_finish_task(session *s, const ttt_task_result *answer)
{
    bool landed = ttt_finish_task(s->set, answer);
    if (landed)
        keep(s);
    return landed;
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
