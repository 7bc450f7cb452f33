/* Can the defender block every line, even if its own lines count for nothing? This is the
 * Maker-Breaker game, with the attacker as Maker and the defender as Breaker. A yes proves that the
 * attacker cannot win the real game either, where the defender's lines can only end it sooner; a no
 * proves nothing about it. With only one side's lines to think of, far more positions are alike, so
 * where Breaker wins it is by far the cheapest proof of a draw. */
#ifndef TTT_PROOF_MAKER_BREAKER_H
#define TTT_PROOF_MAKER_BREAKER_H

#include "proof/prover.h"

/* Returns whether `nodes` sufficed to prove one, with the owner of `lines`, who must be
 * prover->attacker, to move. */
bool ttt_breaker_wins(ttt_prover *prover, const ttt_live_lines *lines, ttt_bits free_squares,
                      uint64_t nodes);

/* With Breaker to move, and some line left: a reply that holds, or nothing if there is none or the
 * budget runs out. */
ttt_bits ttt_breakers_reply(ttt_prover *prover, const ttt_live_lines *lines, ttt_bits free_squares);

/* The table key: the free squares on the lines, and all squares on them. */
ttt_entry ttt_maker_breaker_entry(const ttt_prover *prover, const ttt_live_lines *lines,
                                  ttt_bits free_squares);

#endif
