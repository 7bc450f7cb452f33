#include "tui/thinker.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "host/threads.h"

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

void thinker_start(thinker *t, const ttt_task *task, double now)
{
    thinker_cancel(t);
    atomic_store(&t->cancelled, false);
    t->task = *task;
    t->started = now;
    t->busy = true;
    t->joined = !start_thread(&t->thread, think, t);
    if (t->joined) /* with no thread to be had, a pause is better than no game */
        ttt_do_task(t->engine, &t->task, &t->answer);
}

bool thinker_wait(thinker *t, int ms)
{
    if (!t->joined && poll(&(struct pollfd){.fd = t->done[0], .events = POLLIN}, 1, ms) > 0)
        join(t);
    return t->joined;
}
