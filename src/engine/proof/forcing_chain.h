/* A win by threats alone: each move forces its answer, and the last makes two threats at once.
 * Not finding one proves nothing, since only threats that build on the chain so far are tried. */
#ifndef TTT_ENGINE_PROOF_FORCING_CHAIN_H
#define TTT_ENGINE_PROOF_FORCING_CHAIN_H

#include "engine/proof/live_lines.h"

typedef struct {
    ttt_bits first; /* none where no chain was found */
    ttt_bits zone;  /* one more defending mark anywhere else would change nothing */
} ttt_chain;

/* For the attacker to move. Neither side may have a winning square. */
ttt_chain ttt_find_chain(const ttt_live_lines *attacker, const ttt_live_lines *defender,
                         ttt_bits free_squares);

#endif
