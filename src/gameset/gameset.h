/* A run of games under one set-up. Actions go in and a read-only view comes out; every face
 * drives it with the same loop:
 *
 *     get an action, ttt_act, show the view
 *     while ttt_next_task: ttt_do_task, ttt_finish_task, show the view
 *
 * The set itself never searches. A task and its answer are plain values, so a face can have the
 * work done on another thread, and an answer that comes after the set has moved on is dropped. */
#ifndef TTT_GAMESET_GAMESET_H
#define TTT_GAMESET_GAMESET_H

#include "gameset/setup.h"
#include "gameset/task.h"

typedef enum {
    TTT_PLACE,
    TTT_FIRST,
    TTT_PREVIOUS,
    TTT_NEXT,
    TTT_LAST,
    TTT_GO_TO,
    TTT_RETRY,
    TTT_UNDO,
    TTT_REDO,
    TTT_MOVE,
    TTT_AUTO, /* starts C2C playing by itself, or pauses it */
    TTT_HINT,
    TTT_REVIEW,
    TTT_INITIALIZE,
    TTT_SET_UP,
    TTT_LOAD,
    TTT_STOP,
} ttt_verb;

typedef struct {
    ttt_verb verb;
    int number;        /* TTT_PLACE: the square. TTT_GO_TO: the moves to have in view. */
    bool retry;        /* TTT_PLACE: the player has agreed to drop the moves after those in view */
    bool jump;         /* TTT_REVIEW: bring the first mistake into view, or on a repeat the next */
    ttt_setup setup;   /* TTT_SET_UP; TTT_LOAD takes only its rules. They must be valid. */
    ttt_squares moves; /* TTT_LOAD: a legal game */
} ttt_action;

typedef enum {
    TTT_ALLOWED,
    TTT_NO_SUCH_SQUARE,
    TTT_SQUARE_TAKEN,
    TTT_GAME_IS_OVER,
    TTT_IN_THE_PAST,
    TTT_COMPUTERS_TURN,
    TTT_NO_EARLIER_MOVE,
    TTT_NO_LATER_MOVE,
    TTT_NOTHING_TO_UNDO,
    TTT_NOTHING_TO_REDO,
    TTT_NEEDS_C2C,
    TTT_NOTHING_TO_REVIEW,
} ttt_refusal;

/* What the latest action or finished task did. */
typedef enum {
    TTT_SET_BEGAN,
    TTT_SET_KEPT, /* a set-up that changed nothing */
    TTT_SET_STOPPED,
    TTT_GAME_BEGAN,
    TTT_RESUMED,
    TTT_LOADED,
    TTT_MOVED,
    TTT_LOOKED,
    TTT_RETRIED,
    TTT_UNDONE,
    TTT_REDONE,
    TTT_ASKED, /* the task that follows does the work */
    TTT_PAUSED,
    TTT_HINTED,
    TTT_REVIEWED,
} ttt_event;

typedef struct {
    ttt_event event;
    ttt_status ended; /* the result, if this very move ended the game */
    bool counted;     /* that result went into the score */
    ttt_score final;  /* with TTT_SET_STOPPED */
} ttt_news;

typedef struct {
    ttt_standing standing;
    int cursor;      /* how many of the moves are in view */
    ttt_board board; /* the position in view */
    bool auto_playing;
    ttt_news news;
    ttt_hint hint;     /* while the news is TTT_HINTED */
    ttt_review review; /* while it is TTT_REVIEWED */
} ttt_view;

typedef struct ttt_set ttt_set;

/* Returns NULL when out of memory. */
ttt_set *ttt_set_new(const ttt_setup *setup, uint64_t seed);
void ttt_set_free(ttt_set *set);

/* Carries on from a standing that a view once showed. */
void ttt_resume(ttt_set *set, const ttt_standing *standing);

/* Valid, and kept up to date, until the set is freed. */
const ttt_view *ttt_view_of(const ttt_set *set);

static inline bool ttt_in_the_past(const ttt_view *view)
{
    return view->cursor < view->standing.moves.count;
}

/* Whether a review is showing, and has found fault with this move. */
static inline bool ttt_shows_mistake(const ttt_view *view, int move)
{
    return view->news.event == TTT_REVIEWED && move < view->review.count &&
           ttt_is_mistake(&view->review.moves[move]);
}

/* What ttt_act would say, so that a screen can dim a button. */
ttt_refusal ttt_check(const ttt_set *set, const ttt_action *action);

/* A refused action changes nothing. */
ttt_refusal ttt_act(ttt_set *set, const ttt_action *action);

/* Returns false while the set waits for a person. */
bool ttt_next_task(const ttt_set *set, ttt_task *task);

/* Returns false, and changes nothing, if the set has moved on since it gave out the task. */
bool ttt_finish_task(ttt_set *set, const ttt_task_result *answer);

#endif
