/* What kind of slip a move was, as a teacher would name it. */
#ifndef TTT_COACH_SLIP_H
#define TTT_COACH_SLIP_H

#include "rules/board.h"

/* A move gets the first that fits. Misère has only the last. */
typedef enum {
    TTT_NO_SLIP,
    TTT_MISSED_WIN,   /* the mover could complete a line, and did not */
    TTT_MISSED_BLOCK, /* the opponent had exactly one winning square, and it was left open */
    /* The rest only where the move did harm. */
    TTT_MISSED_FORK,
    TTT_ALLOWED_FORK,
    TTT_OTHER_SLIP,
} ttt_slip;

/* `squares` receives the wins, the block or the forks that were missed, or the forks allowed. */
ttt_slip ttt_name_slip(const ttt_board *board, int played, bool did_harm, ttt_squares *squares);

#endif
