#include "tui/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

enum { CAUGHT = sizeof caught / sizeof *caught };

static struct sigaction before[CAUGHT];
static int waiting[2];

static void note(int number)
{
    int saved = errno;
    unsigned char byte = (unsigned char)number;
    /* It fails only when the pipe is full, which wakes the loop just as well. */
    ssize_t written = write(waiting[1], &byte, 1);
    (void)written;
    errno = saved;
}

static void handle(int number, void (*handler)(int), struct sigaction *old)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, old);
}

int signals_catch(void)
{
    if (pipe(waiting) != 0 || fcntl(waiting[0], F_SETFL, O_NONBLOCK) != 0 ||
        fcntl(waiting[1], F_SETFL, O_NONBLOCK) != 0)
        return -1;
    for (int i = 0; i < CAUGHT; i++)
        handle(caught[i], note, &before[i]);
    return waiting[0];
}

void signals_release(void)
{
    for (int i = 0; i < CAUGHT; i++)
        sigaction(caught[i], &before[i], NULL);
    close(waiting[0]);
    close(waiting[1]);
}

int signals_next(void)
{
    unsigned char byte = 0;
    return read(waiting[0], &byte, 1) == 1 ? byte : 0;
}

void signals_obey(int number)
{
    struct sigaction ours;
    handle(number, SIG_DFL, &ours);
    raise(number);
    sigaction(number, &ours, NULL);
}
