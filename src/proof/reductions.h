/* Squares and lines that a search can leave out. */
#ifndef TTT_PROOF_REDUCTIONS_H
#define TTT_PROOF_REDUCTIONS_H

#include "proof/live_lines.h"

/* Domination. A square is not worth trying when every line through it also runs through some other
 * square. Swap the two squares in any game that follows: whoever took the better one completes
 * every line that they did before, no later, and the opponent completes none sooner.
 *
 * Returns the free squares on the lines of `sides` sides that are left to try. Of equals, one
 * stays. */
ttt_bits ttt_undominated(const ttt_live_lines *lines, int sides, ttt_bits free_squares);

typedef struct {
    ttt_pairs pairs; /* that either way used */
    ttt_bits forced; /* the squares that the second way used */
} ttt_reductions;

/* Two ways to shrink a Maker-Breaker game, with Maker to move, that leave its result as it is.
 *
 * Two free squares lie on exactly the same lines. Those lines go. If Maker wins without them it
 * wins with them. If Breaker wins without them, it also answers either square with the other, which
 * blocks them all; neither square matters to any other line.
 *
 * A line lacks just a and b, and b is on no other line. Maker takes a, and Breaker must take b,
 * which blocks nothing else. If Maker wins from there, it wins by playing so. If Breaker wins from
 * there, it wins here too by answering either square with the other: it then faces that same game,
 * or a better one in which it holds a.
 *
 * Applies both until neither fits, or until the attacker has a winning square. */
void ttt_reduce(ttt_live_lines *lines, ttt_bits *free_squares, ttt_reductions *reduced);

#endif
