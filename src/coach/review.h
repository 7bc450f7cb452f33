/* What each move of a game did to its player's result. */
#ifndef TTT_COACH_REVIEW_H
#define TTT_COACH_REVIEW_H

#include <tictactoe/engine.h>

#include "coach/slip.h"

enum { TTT_LONGEST_SEQUEL = 9 };

typedef struct {
    ttt_value before, after; /* both for the mover */
    ttt_squares best;        /* the moves proved to keep `before` */
    ttt_slip slip;
    ttt_squares
        better;        /* with a slip: the best first, and an estimate where no mistake is proved */
    ttt_squares forks; /* with TTT_ALLOWED_FORK: the opponent's */
    /* After a slip that loses, or TTT_OTHER_SLIP: best play from there, to the end of a loss if
     * that is near and known; else just the answer. */
    int sequel_length;
    unsigned char sequel[TTT_LONGEST_SEQUEL];
} ttt_reviewed_move;

typedef struct {
    int count;
    ttt_reviewed_move moves[TTT_MAX_SQUARES];
} ttt_review;

static inline bool ttt_is_mistake(const ttt_reviewed_move *reviewed)
{
    return reviewed->after != TTT_UNKNOWN && reviewed->after < reviewed->before;
}

/* Needs legal moves. */
void ttt_review_game(ttt_engine *engine, const ttt_rules *rules, const ttt_squares *moves,
                     ttt_review *review);

/* The index of the first slip from move `from` on, or -1. */
int ttt_next_slip(const ttt_review *review, int from);

/* The index of the slip that matters most, or -1. Those of `pupil`, if it made any, come first. */
int ttt_worst_slip(const ttt_review *review, const ttt_rules *rules, ttt_mark pupil);

#endif
