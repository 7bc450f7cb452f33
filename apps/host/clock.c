#include "host/clock.h"

#include <time.h>
#include <unistd.h>

#include "engine/random.h"

/* Zero where the clock fails, which costs a pause or a surprise but never a result. */
static struct timespec read_clock(clockid_t clock)
{
    struct timespec now;
    return clock_gettime(clock, &now) == 0 ? now : (struct timespec){0};
}

double seconds_now(void)
{
    struct timespec now = read_clock(CLOCK_MONOTONIC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t fresh_seed(void)
{
    struct timespec now = read_clock(CLOCK_REALTIME);
    uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    return ttt_scramble(nanoseconds) + (uint64_t)getpid();
}
