/* Two ways to shrink a Maker-Breaker game, with the attacker to move, that leave its result as it
 * is:
 *
 * - Two squares that lie on exactly the same lines are a pair that costs the defender nothing.
 *   Those lines go.
 * - A line lacks two squares, and one of them is on no other line. The attacker takes the other,
 *   and the forced answer blocks nothing else. That is a free move, so it is made. */
#ifndef TTT_ENGINE_PROOF_REDUCTIONS_H
#define TTT_ENGINE_PROOF_REDUCTIONS_H

#include "engine/proof/live_lines.h"

typedef struct {
    ttt_bits paired, forced; /* the squares that each way used */
} ttt_reductions;

/* Applies both until neither fits, or until the attacker has a winning square. */
ttt_reductions ttt_reduce(ttt_live_lines *lines, ttt_bits *free_squares);

#endif
