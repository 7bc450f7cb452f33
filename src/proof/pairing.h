/* If every line holds a pair of free squares, and no two pairs share a square, the lines' owner
 * can complete none: the opponent answers each square of a pair with the other.
 *
 * Neighbouring lines that overlap can share a pair. Finding two squares for each such group is
 * then a bipartite matching. Where squares run short in one part of the board, a group is split
 * so that its halves can reach out of that part. A pairing may still be missed. */
#ifndef TTT_PROOF_PAIRING_H
#define TTT_PROOF_PAIRING_H

#include "proof/live_lines.h"

/* Returns how many squares the best pairing found is short of, or `most` if that is less. At 0,
 * `essential` gets the squares that it needs: it could do without any one of the others. */
int ttt_pair_off(const ttt_live_lines *lines, ttt_bits free_squares, int most, ttt_bits *essential);

/* Returns whether it finds that pairing. If so it adds it to `pairs`, with as many squares of
 * `to_spare` left out as it can: one at least, unless all are essential. */
bool ttt_add_pairing(const ttt_live_lines *lines, ttt_bits free_squares, ttt_bits to_spare,
                     ttt_pairs *pairs);

/* Adds weight to the squares on which one mark would block a whole group. The amount is an untuned
 * choice. */
void ttt_weigh_groups(const ttt_live_lines *lines, ttt_bits free_squares,
                      int weights[TTT_BITBOARD_SIZE]);

#endif
