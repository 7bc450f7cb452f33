/* Writes a win for Breaker (maker_breaker.h) as a plan of pairs and choices. */
#ifndef TTT_CERTIFICATE_PLANS_H
#define TTT_CERTIFICATE_PLANS_H

#include "certificate/pen.h"
#include "proof/prover.h"

typedef struct {
    ttt_prover *prover;
    const ttt_rules *rules;
    ttt_pen *pen;
    ttt_table written; /* choices, by the solver's key; one that is lost is written again */
    uint64_t choices;
    bool failed; /* the solver gave no reply */
} ttt_planner;

/* Needs lines that Breaker can block, with their owner, prover->attacker, to move. Uses them up,
 * and returns the plan's room. */
ttt_bits ttt_write_plan(ttt_planner *planner, ttt_live_lines *lines, ttt_bits free_squares);

#endif
