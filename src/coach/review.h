/* What each move of a game did to its player's result. */
#ifndef TTT_COACH_REVIEW_H
#define TTT_COACH_REVIEW_H

#include <tictactoe/engine.h>

#include "rules/board.h"

enum { TTT_LONGEST_SEQUEL = 9 };

typedef struct {
    ttt_value before, after; /* both for the mover */
    ttt_squares best;        /* the moves proved to keep `before` */
    bool complete;           /* and no other move does */
    /* After a mistake or a suspect move: best play from there, to the end of a loss if that is near
     * and known; else just the answer. */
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

/* The move is proved to lose, but no other is proved to do better. */
static inline bool ttt_is_suspect(const ttt_reviewed_move *reviewed)
{
    return reviewed->after == TTT_LOSS && reviewed->before == TTT_UNKNOWN;
}

/* Needs legal moves. */
void ttt_review_game(ttt_engine *engine, const ttt_rules *rules, const ttt_squares *moves,
                     ttt_review *review);

/* The index of the first mistake from move `from` on, or -1. */
int ttt_next_mistake(const ttt_review *review, int from);

#endif
