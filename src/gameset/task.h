/* Work that the game set needs done. Neither struct holds a pointer, so both can be copied as
 * bytes to and from a thread or a web worker. */
#ifndef TTT_GAMESET_TASK_H
#define TTT_GAMESET_TASK_H

#include <tictactoe/engine.h>

#include "coach/hint.h"
#include "coach/review.h"
#include "gameset/study_state.h"

typedef enum {
    TTT_NO_TASK,
    TTT_TASK_MOVE,
    TTT_TASK_HINT,
    TTT_TASK_REVIEW,
    TTT_TASK_CANDIDATES, /* nobody waits for it, and it is no news */
    TTT_TASK_NEXT_GAME
} ttt_task_kind;

typedef struct {
    ttt_task_kind kind;
    unsigned ticket; /* changes whenever the set does */
    int pause_ms;    /* how long a screen waits first, so that people can follow */
    bool may_hurry;  /* the pause is only a beat, which a player who is ready may cut short */
    ttt_board board;
    ttt_squares moves;
    ttt_review_step review;
    uint64_t nodes; /* for candidates */
    int step;       /* of strength, for a move */
    uint64_t seed;
} ttt_task;

typedef struct {
    unsigned ticket;
    union {
        int square;
        ttt_hint hint;
        ttt_reviewed_move reviewed;
        ttt_candidates candidates;
    };
} ttt_task_result;

void ttt_do_task(ttt_engine *engine, const ttt_task *task, ttt_task_result *answer);

#endif
