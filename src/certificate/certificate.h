/* A proof of a position's value, as text that tictactoe-check can follow. */
#ifndef TTT_CERTIFICATE_CERTIFICATE_H
#define TTT_CERTIFICATE_CERTIFICATE_H

#include <tictactoe/engine.h>

#include "certificate/pen.h"

typedef enum {
    TTT_CERTIFIED,
    TTT_CERTIFICATE_INTERRUPTED,
    TTT_CERTIFICATE_REFUSED, /* by the sink */
    TTT_CERTIFICATE_NO_MEMORY,
    TTT_CERTIFICATE_UNFOUNDED, /* the solver could not back the value up */
} ttt_certificate_status;

/* Needs the `value` that ttt_engine_solve has just proved of `board`, and spends what that left of
 * the budget. It takes up to `memory` bytes beside the engine's; with less the text is longer.
 * Unless it returns TTT_CERTIFIED, the text is of no use. */
ttt_certificate_status ttt_write_certificate(ttt_engine *engine, const ttt_board *board,
                                             ttt_value value, size_t memory, ttt_sink *sink,
                                             void *context);

#endif
