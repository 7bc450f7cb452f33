#include "host/threads.h"

#include <signal.h>

/* Some C libraries give a thread far less stack than the engine needs. */
bool start_thread(pthread_t *thread, void *(*work)(void *context), void *context)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool started = pthread_attr_setstacksize(&attributes, (size_t)4 << 20) == 0 &&
                   pthread_create(thread, &attributes, work, context) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}
