/* The loop: get an action, take it, show the board and status. It sleeps in poll. */
#include "tui/tui.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "host/clock.h"
#include "host/streams.h"
#include "tui/face.h"
#include "tui/signals.h"
#include "tui/terminal.h"
#include "tui/thinker.h"

enum {
    /* A quick answer lands before the next key is read, so that typing ahead works. */
    QUICK_ANSWER_MS = 40,
    /* How long the rest of an escape sequence may take before Esc is taken for the key. */
    ESCAPE_MS = 40,
    RETRY_WRITE_MS = 2000,
};

typedef struct {
    face face;
    canvas canvas;
    thinker thinker;
    int signals;
    int fatal_signal;
    bool terminal_gone;
    size_t unread;
    char input[1024];
} loop;

static int ms_since_start(const thinker *t)
{
    double ms = (seconds_now() - t->started) * 1000;
    return ms < 1e6 ? (int)ms : 1000000;
}

/* Keeps the thinker on the set's next task, and lands each answer that is due. */
static void let_computer_work(loop *l)
{
    face *f = &l->face;
    thinker *t = &l->thinker;
    ttt_task task;
    f->thinking = false;
    while (f->dialog.kind == NO_DIALOG && ttt_next_task(f->game->set, &task)) {
        if (!t->busy || t->task.ticket != task.ticket)
            thinker_start(t, &task, seconds_now());
        int grace = QUICK_ANSWER_MS - ms_since_start(t);
        f->thinking = !thinker_wait(t, grace > 0 ? grace : 0);
        if (f->thinking || ms_since_start(t) < task.pause_ms)
            return;
        if (!session_finish_task(f->game, &t->answer))
            break;
        note_news(f);
    }
    thinker_cancel(t);
}

static void paint(loop *l)
{
    if (!canvas_reset(&l->canvas, terminal_width(), terminal_height()))
        out_of_memory();
    display_current_state(&l->canvas, &l->face);
}

static void take_input(loop *l, bool complete)
{
    event e;
    for (int used;
         !l->face.done && (used = decode_event(l->input, (int)l->unread, complete, &e));) {
        l->unread -= (size_t)used;
        memmove(l->input, l->input + used, l->unread + 1);
        if (e.key == CONTROL_L)
            terminal_enter();
        if (e.key == CLICK)
            paint(l);
        take_event(&l->face, &l->canvas, e, seconds_now());
        let_computer_work(l);
    }
}

static void read_input(loop *l)
{
    /* Only the start of one event is ever left unread, and that is short. */
    size_t room = l->unread < sizeof l->input ? sizeof l->input - 1 - l->unread : 0;
    ssize_t count = read(STDIN_FILENO, l->input + l->unread, room);
    if (count > 0) {
        l->unread += (size_t)count;
        l->input[l->unread] = '\0';
        take_input(l, false);
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        l->terminal_gone = l->face.done = true;
    }
}

static void take_signals(loop *l)
{
    for (int number; (number = signals_next());) {
        if (number == SIGTSTP) {
            terminal_leave();
            signals_obey(number);
        }
        if (number == SIGTSTP || number == SIGCONT || number == SIGWINCH) {
            terminal_enter();
        } else {
            l->fatal_signal = number;
            l->face.done = true;
        }
    }
}

static void wait_for_something(loop *l)
{
    const thinker *t = &l->thinker;
    struct pollfd sources[] = {{.fd = l->signals, .events = POLLIN},
                               {.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = t->done[0], .events = POLLIN}};
    int timeout = -1;
    if (l->unread > 0) {
        timeout = ESCAPE_MS;
    } else if (t->busy && t->joined) {
        timeout = t->task.pause_ms - ms_since_start(t);
        timeout = timeout > 0 ? timeout : 0;
    } else if (l->face.game->keeper.failing) {
        timeout = RETRY_WRITE_MS;
    }
    int ready = poll(sources, TTT_COUNT_OF(sources), timeout);
    if (ready < 0 && errno != EINTR)
        l->face.done = true;
    else if (ready == 0)
        take_input(l, true);
    else if (sources[0].revents)
        take_signals(l);
    else if (sources[1].revents)
        read_input(l);
}

static void play(loop *l)
{
    note_news(&l->face);
    ttt_add_gap(&l->face.message);
    ttt_add(&l->face.message, "Press ? for help.");
    while (!l->face.done) {
        if (l->face.dialog.kind == NO_DIALOG)
            session_keep(l->face.game);
        note_trouble(&l->face);
        let_computer_work(l);
        paint(l);
        terminal_show(&l->canvas);
        l->face.aside_seen = true;
        wait_for_something(l);
    }
}

bool play_full_screen(session *game, bool ascii)
{
    loop l = {.face = {.game = game, .pointer = TTT_MAX_SQUARES}};
    if (!thinker_open(&l.thinker, game->engine))
        return false;
    /* First, or curses would put in handlers of its own. */
    l.signals = signals_catch();
    bool opened = l.signals >= 0 && terminal_open();
    if (opened) {
        l.canvas.ascii = ascii || !terminal_has_unicode();
        if (session_start(game, TTT_ON_SCREEN))
            play(&l);
        terminal_close();
    }
    thinker_close(&l.thinker);
    if (l.signals >= 0)
        signals_release();
    canvas_free(&l.canvas);
    ttt_text_free(&l.face.message);
    ttt_text_free(&l.face.aside);
    ttt_text_free(&l.face.dialog.body);

    if (opened && !*game->misfit.text && !l.terminal_gone && l.fatal_signal != SIGHUP)
        session_print_farewell(game);
    if (l.fatal_signal)
        signals_obey(l.fatal_signal);
    return opened;
}
