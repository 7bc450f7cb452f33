/* Does the game set's tasks on a thread of their own, so that the screen never waits. */
#ifndef TUI_THINKER_H
#define TUI_THINKER_H

#include <pthread.h>
#include <stdatomic.h>

#include "gameset/task.h"

typedef struct {
    ttt_engine *engine;
    bool busy;   /* with `task`, whose answer has not been taken */
    bool joined; /* the thread has ended, and the answer is whole */
    double started;
    ttt_task task;
    ttt_task_result answer;
    pthread_t thread;
    atomic_bool cancelled;
    int done[2]; /* a pipe that turns readable when the thread ends */
} thinker;

/* A failure leaves its cause in errno. */
bool thinker_open(thinker *t, ttt_engine *engine);
void thinker_close(thinker *t);

/* Abandons any task under way. */
void thinker_start(thinker *t, const ttt_task *task, double now);
void thinker_cancel(thinker *t);

/* Waits for up to `ms`, and returns whether the answer is ready. */
bool thinker_wait(thinker *t, int ms);

#endif
