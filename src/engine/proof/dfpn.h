/* Can one side force a win in the real game? Depth-first proof-number search: it always works on
 * the line of play that looks nearest to settling the question, whichever way. Not for misère. */
#ifndef TTT_ENGINE_PROOF_DFPN_H
#define TTT_ENGINE_PROOF_DFPN_H

#include "engine/proof/prover.h"

/* Asks it of the loaded position. After TTT_UNDECIDED, asking again goes on from what the table
 * has kept. */
ttt_win_result ttt_dfpn_win(ttt_prover *prover, ttt_win_query query);

#endif
