/* Victory by continuous threats (VCT), on a board of any size. The attacker tries only its
 * likeliest moves, so finding nothing proves nothing; but every defence is met, so a win that is
 * found is certain.
 *
 * A chain (VCF) is a run of moves that each threaten to complete a line, ending in two threats at
 * once: fours, where the line is five. A move that would leave a chain if it were ignored is a
 * threat too, such as an open three. Only a square that the chain uses, or one that helps the
 * defender to a threat of its own along the way, can be an answer to it: forcing_chain.h has the
 * proof. After a move that leaves no chain, every free square is tried as an answer. */
#ifndef TTT_ENGINE_PROOF_THREAT_SPACE_H
#define TTT_ENGINE_PROOF_THREAT_SPACE_H

#include "engine/budget.h"
#include "engine/line_counts.h"
#include "engine/proof/win_query.h"

enum { TTT_DEAD_ENDS = 1 << 14 };

/* Hashes of searches that found nothing. A collision can hide a win, but never make one up. */
typedef struct {
    uint32_t at[TTT_DEAD_ENDS];
} ttt_dead_ends;

/* Needs that an extra mark never hurts. `dead_ends` must start as zeros for each new game position
 * in `counts`. */
ttt_win_result ttt_threat_space_win(ttt_line_counts *counts, ttt_dead_ends *dead_ends,
                                    ttt_budget *budget, ttt_win_query query);

#endif
