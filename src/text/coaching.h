/* The coach's sentences. Each says only what was proved, and calls an estimate an estimate. */
#ifndef TTT_TEXT_COACHING_H
#define TTT_TEXT_COACHING_H

#include "gameset/gameset.h"
#include "text/names.h"

void ttt_say_hint(ttt_text *text, const ttt_board *board, const ttt_hint *hint);

/* Every mistake, one to a line; or that there was none. */
void ttt_say_review(ttt_text *text, const ttt_rules *rules, const ttt_squares *moves,
                    const ttt_review *review);

/* What a screen shows after a review: the mistake that it has jumped to, if any. */
void ttt_say_mistake_in_view(ttt_text *text, const ttt_view *view);

/* What a screen writes on a free square after a hint or a review; the label is else empty. */
typedef struct {
    ttt_name label;
    ttt_value value;
    bool best;
} ttt_note;

ttt_note ttt_square_note(const ttt_view *view, int square);

#endif
