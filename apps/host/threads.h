/* Threads for the engine. */
#ifndef HOST_THREADS_H
#define HOST_THREADS_H

#include <pthread.h>
#include <stdbool.h>

/* Returns whether it started. It takes no signals, which are for the main thread. */
bool start_thread(pthread_t *thread, void *(*work)(void *context), void *context);

#endif
