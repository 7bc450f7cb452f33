/* Writes one side's strategy in the checker's steps, which docs/certificates.md lists.
 *
 * The solver's proofs lean on shortcuts that the checker does not know, and its table loses
 * entries. So the writer walks the game itself, works out the zones as the checker will, and asks
 * the solver only for the prover's moves. Straight after the solve nearly every answer is in the
 * table; the rest are searched for. */
#ifndef TTT_CERTIFICATE_STRATEGY_H
#define TTT_CERTIFICATE_STRATEGY_H

#include "certificate/plans.h"
#include "certificate/positions.h"
#include "proof/engine.h"

typedef struct {
    ttt_engine *engine;
    ttt_pen pen;
    ttt_positions at;
    ttt_planner planner;
    int prover;           /* 0 for X, 1 for O */
    bool must_win;        /* or else only not lose */
    bool failed;          /* the solver gave no move, or the text was refused */
    bool needs_wide_zone; /* of the case in hand; else the whole board will do, and is quicker */
    ttt_squares fours;    /* what is left to write of a chain, backwards */
} ttt_strategy_writer;

/* From the start, where the prover must be able to reach its goal. */
void ttt_write_strategy(ttt_strategy_writer *writer);

#endif
