/* The loop: get an action, take it, show the board and status. It sleeps in poll. */
#include "tui/tui.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "host/clock.h"
#include "host/streams.h"
#include "tui/actions.h"
#include "tui/controls.h"
#include "tui/signals.h"
#include "tui/terminal.h"
#include "tui/thinker.h"

enum {
    /* An answer that comes this soon is not worth a "Thinking...". */
    QUICK_ANSWER_MS = 40,
    RETRY_WRITE_MS = 2000,
};

typedef struct {
    face face;
    canvas canvas;
    thinker thinker;
    int signals;
    int fatal_signal;
    bool terminal_gone;
    bool escape_timed_out; /* the latest event was an Esc with nothing after it */
    double read_at;
    size_t unread;
    char input[1024];
} loop;

static int ms_since(double then)
{
    double ms = (seconds_now() - then) * 1000;
    return ms < 1e6 ? (int)ms : 1000000;
}

static int ms_left(int ms, double since)
{
    int left = ms - ms_since(since);
    return left > 0 ? left : 0;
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
        f->thinking = !thinker_wait(t, ms_left(QUICK_ANSWER_MS, t->started));
        if (f->thinking || ms_left(task.pause_ms, t->started) > 0)
            return;
        if (!session_finish_task(f->game, &t->answer))
            break;
        note_news(f);
    }
    thinker_cancel(t);
}

/* Cuts the computer's beat short, so that typing ahead works. Returns whether its move landed. */
static bool hurry(loop *l)
{
    thinker *t = &l->thinker;
    if (!t->busy || !t->task.may_hurry || !thinker_wait(t, ms_left(t->task.pause_ms, t->started)) ||
        !session_finish_task(l->face.game, &t->answer))
        return false;
    thinker_cancel(t);
    note_news(&l->face);
    return true;
}

static void paint(loop *l)
{
    if (!canvas_reset(&l->canvas, terminal_width(), terminal_height()))
        out_of_memory();
    display_current_state(&l->canvas, &l->face);
}

static void take_event(loop *l, event e)
{
    face *f = &l->face;
    if (e.key == CONTROL_L)
        terminal_enter();
    if (e.key == CLICK)
        paint(l);
    target hit = e.key == CLICK ? hit_test(&l->canvas, e.x, e.y) : (target){.kind = NO_TARGET};
    if (!f->pasting && is_bounce(&f->bounce, e, hit, f->dialog.kind != NO_DIALOG, seconds_now()))
        return;
    bool ended = would_act(f, e, hit) && hurry(l) && f->game->view->board.status != TTT_ONGOING;
    /* What was meant as a move must not sweep away a result that nobody has seen. */
    if (!ended || !would_place(f, e, hit))
        obey_event(f, &l->canvas, e, hit);
    let_computer_work(l);
}

static void take_input(loop *l, bool complete)
{
    event e;
    for (int used;
         !l->face.done && (used = decode_event(l->input, (int)l->unread, complete, &e));) {
        l->unread -= (size_t)used;
        memmove(l->input, l->input + used, l->unread + 1);
        l->escape_timed_out = complete && e.key == ESCAPE;
        take_event(l, e);
    }
}

static void read_input(loop *l)
{
    /* Only the start of one event is ever left unread, and that is short. */
    size_t room = l->unread < sizeof l->input - 2 ? sizeof l->input - 2 - l->unread : 0;
    ssize_t count = read(STDIN_FILENO, l->input + l->unread, room);
    if (count > 0) {
        l->unread += (size_t)count;
        l->read_at = seconds_now();
        /* No finger types "[" and more in one instant: a slow line cut a report after its Esc. */
        if (l->escape_timed_out && l->unread > 1 && l->input[0] == '[') {
            memmove(l->input + 1, l->input, l->unread++);
            l->input[0] = ESCAPE;
        }
        l->input[l->unread] = '\0';
        take_input(l, false);
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        l->terminal_gone = l->face.done = true;
    }
}

/* The terminal is taken again only when every signal has been heard: `kill` wakes a suspended game
 * in the background, where touching the terminal would stop it before it could end. */
static void take_signals(loop *l)
{
    for (bool stop = true; stop;) {
        bool asked = false, woken = false;
        for (int number; (number = signals_next());) {
            asked |= number == SIGTSTP;
            woken |= number == SIGCONT;
            if (number != SIGTSTP && number != SIGCONT && number != SIGWINCH)
                l->fatal_signal = number;
        }
        stop = !l->fatal_signal && (asked || (woken && terminal_in_background()));
        if (stop) {
            terminal_leave();
            signals_obey(SIGTSTP);
        }
    }
    l->face.done |= l->fatal_signal != 0;
    if (!l->face.done)
        terminal_enter();
}

static void wait_for_something(loop *l)
{
    const thinker *t = &l->thinker;
    struct pollfd sources[] = {{.fd = l->signals, .events = POLLIN},
                               {.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = t->done[0], .events = POLLIN}};
    int patience = patience_ms(l->input, (int)l->unread);
    int timeout = -1;
    if (patience >= 0)
        timeout = ms_left(patience, l->read_at);
    else if (t->busy && t->joined)
        timeout = ms_left(t->task.pause_ms, t->started);
    else if (l->face.game->keeper.failing)
        timeout = RETRY_WRITE_MS;
    int ready = poll(sources, TTT_COUNT_OF(sources), timeout);
    if (ready < 0 && errno != EINTR)
        l->face.done = true;
    else if (ready == 0)
        take_input(l, patience >= 0);
    else if (sources[0].revents)
        take_signals(l);
    else if (sources[1].revents)
        read_input(l);
}

static void play(loop *l)
{
    note_news(&l->face);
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
