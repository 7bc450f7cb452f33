/* Victory by continuous fours on a board of any size. It is the search of forcing_chain.h, whose
 * argument for the zone holds here word for word, on patterns instead of a bitboard. Not finding
 * one proves nothing: only fours that build on the chain, and leave something to build on, are
 * tried. */
#ifndef TTT_PROOF_VCF_H
#define TTT_PROOF_VCF_H

#include "eval/patterns.h"
#include "proof/budget.h"

typedef struct {
    int plies; /* to the complete line; 0 where none was found */
    int first;
    ttt_squares fours;   /* the attacker's moves, from the last back to the first */
    ttt_square_set zone; /* one more defending mark anywhere else would change nothing */
} ttt_vcf;

/* Adds the free squares of each live line of `side` that lacks three or fewer. */
void ttt_add_threes(const ttt_patterns *board, int side, ttt_square_set *zone);

/* With `side` to move, which must have no winning square. It tries `steps` fours at most. */
bool ttt_find_vcf(ttt_patterns *board, int side, int steps, ttt_budget *budget, ttt_vcf *found);

/* For `side` to move, where neither has a winning square. Returns whether the opponent would win by
 * fours if `side` passed. If so, `moves` keeps only those that could stop that. */
bool ttt_keep_defences(ttt_patterns *board, int side, int steps, ttt_budget *budget,
                       ttt_square_set *moves);

/* Needs a position for which that returned true, with the same `steps`. Adds the squares on which
 * an extra mark of `side` could let another move defend: a zone for two marks, not one.
 * large_dfpn.h has the argument. */
void ttt_add_second_order_zone(ttt_patterns *board, int side, int steps, ttt_budget *budget,
                               ttt_square_set *zone);

#endif
