/* A board drawn in plain ASCII, in a form that the position reader reads back. */
#ifndef TTT_TEXT_DRAWING_H
#define TTT_TEXT_DRAWING_H

#include <tictactoe/engine.h>

#include "text/names.h"

/* W3, D, L2 or ?, counted in the mover's own moves; a bare W or L where the distance is unproved.
 */
ttt_name ttt_outcome_label(ttt_outcome outcome);

/* `outcomes`, unless NULL, has one for each square, to be shown on the free ones. */
void ttt_draw_board(ttt_text *text, const ttt_board *board, const ttt_outcome *outcomes);

#endif
