/* Misère, where the network's taste is upside down: a few moves of alpha-beta over the squares that
 * matter least. It gives an opinion, never a proof. */
#ifndef TTT_ENGINE_PLAY_MISERE_H
#define TTT_ENGINE_PLAY_MISERE_H

#include "engine/budget.h"
#include "engine/line_counts.h"

/* Reorders `moves`, which must be legal and not empty, so that the best-looking come first. */
void ttt_order_for_misere(ttt_line_counts *counts, ttt_budget *budget, ttt_squares *moves);

#endif
