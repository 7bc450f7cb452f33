#include "tui/thinker.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

static bool is_cancelled(void *context, uint64_t nodes)
{
    (void)nodes;
    return atomic_load(&((thinker *)context)->cancelled);
}

static void *think(void *context)
{
    thinker *t = context;
    ttt_do_task(t->engine, &t->task, &t->answer);
    while (write(t->done[1], "", 1) < 0 && errno == EINTR)
        continue;
    return NULL;
}

static void join(thinker *t)
{
    char byte = 0;
    while (read(t->done[0], &byte, 1) < 0 && errno == EINTR)
        continue;
    pthread_join(t->thread, NULL);
    t->joined = true;
}

bool thinker_open(thinker *t, ttt_engine *engine)
{
    *t = (thinker){.engine = engine, .joined = true};
    if (pipe(t->done) != 0)
        return false;
    ttt_engine_set_interrupt(engine, is_cancelled, t);
    return true;
}

void thinker_close(thinker *t)
{
    thinker_cancel(t);
    ttt_engine_set_interrupt(t->engine, NULL, NULL);
    close(t->done[0]);
    close(t->done[1]);
}

void thinker_cancel(thinker *t)
{
    atomic_store(&t->cancelled, true);
    if (!t->joined)
        join(t);
    t->busy = false;
}

/* Some C libraries give a thread far less stack than the engine needs. */
static bool start_thread(thinker *t)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    /* The loop must have heard of every signal by the time that it wakes. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool started = pthread_attr_setstacksize(&attributes, (size_t)4 << 20) == 0 &&
                   pthread_create(&t->thread, &attributes, think, t) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void thinker_start(thinker *t, const ttt_task *task, double now)
{
    thinker_cancel(t);
    atomic_store(&t->cancelled, false);
    t->task = *task;
    t->started = now;
    t->busy = true;
    t->joined = !start_thread(t);
    if (t->joined) /* with no thread to be had, a pause is better than no game */
        ttt_do_task(t->engine, &t->task, &t->answer);
}

bool thinker_wait(thinker *t, int ms)
{
    if (!t->joined && poll(&(struct pollfd){.fd = t->done[0], .events = POLLIN}, 1, ms) > 0)
        join(t);
    return t->joined;
}
