/* What the game set has to say, in the same words on every face. */
#ifndef TTT_TEXT_SENTENCES_H
#define TTT_TEXT_SENTENCES_H

#include "gameset/gameset.h"
#include "text/buffer.h"

void ttt_say_players(ttt_text *text, const ttt_setup *setup); /* you (X) against expert (O) */
void ttt_say_rules(ttt_text *text, const ttt_rules *rules);   /* 3x3, 3 in a row */
void ttt_say_score(ttt_text *text, const ttt_score *score);   /* X wins 1, O wins 0, Draws 2 */

/* How a finished game ended. */
void ttt_say_result(ttt_text *text, const ttt_board *board);

/* The latest move in view, and the result if it ended the game. */
void ttt_say_status(ttt_text *text, const ttt_view *view);

/* What just happened, where the status does not show it; else nothing. */
void ttt_say_news(ttt_text *text, const ttt_view *view);

/* What a player at a screen might do now, where that is not simply to wait; else nothing. */
void ttt_say_next_step(ttt_text *text, const ttt_view *view);

/* The reason; for TTT_NEEDS_CONSENT, the question. */
void ttt_say_refusal(ttt_text *text, const ttt_view *view, const ttt_action *action,
                     ttt_refusal refusal);

/* A problem as a sentence of its own. */
void ttt_say_problem(ttt_text *text, const ttt_problem *problem);

#endif
