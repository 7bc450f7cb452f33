#include "host/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void prepare_streams(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Opened the wrong way round, so that using a closed stream still fails. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 &&
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) != descriptor)
            exit(EXIT_FAILURE);
}

static _Noreturn void output_failed(void)
{
    fprintf(stderr, "tictactoe: cannot write to standard output: %s\n", strerror(errno));
    exit(EXIT_FAILURE);
}

void print(ttt_text *text)
{
    if (text->failed)
        out_of_memory();
    if (fwrite(ttt_string(text), 1, text->length, stdout) != text->length)
        output_failed();
    ttt_text_clear(text);
}

void flush_output(void)
{
    if (fflush(stdout) != 0)
        output_failed();
}

void report(const char *format, ...)
{
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    ttt_text line = {0};
    ttt_add_harmless(&line, message);
    flush_output(); /* so that the two streams stay in order when they share a file */
    fprintf(stderr, "tictactoe: %s\n", line.failed ? "out of memory" : ttt_string(&line));
    ttt_text_free(&line);
}

void out_of_memory(void)
{
    fputs("tictactoe: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *must_have(void *pointer)
{
    if (!pointer)
        out_of_memory();
    return pointer;
}

char *must_have_text(const ttt_text *text)
{
    return must_have(text->failed ? NULL : text->data);
}

bool on_a_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool input_is_piped_in(void)
{
    struct stat status;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return fstat(STDIN_FILENO, &status) == 0 && S_ISFIFO(status.st_mode) &&
           poll(&input, 1, 0) > 0 && input.revents & POLLIN;
}

long read_descriptor(void *descriptor, char *buffer, size_t size)
{
    struct pollfd source = {.fd = *(int *)descriptor, .events = POLLIN};
    /* Whoever feeds us may be waiting for the last answer before sending more. */
    flush_output();
    for (;;) {
        ssize_t count = read(source.fd, buffer, size);
        if (count >= 0 || (errno != EINTR && errno != EAGAIN))
            return count;
        if (poll(&source, 1, -1) < 0 && errno != EINTR)
            return -1;
    }
}
