/* A few moves of alpha-beta over the most promising squares. It gives an opinion, never a proof. */
#ifndef TTT_ENGINE_PLAY_LOOKAHEAD_H
#define TTT_ENGINE_PLAY_LOOKAHEAD_H

#include "engine/budget.h"
#include "engine/line_counts.h"

/* Reorders `moves`, which must be legal and not empty, so that the best-looking come first. */
void ttt_look_ahead(ttt_line_counts *counts, ttt_budget *budget, ttt_squares *moves);

#endif
