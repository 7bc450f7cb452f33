/* The inside of a game set, shared by the file that judges actions and the one that takes them. */
#ifndef TTT_GAMESET_STATE_H
#define TTT_GAMESET_STATE_H

#include "engine/random.h"
#include "gameset/gameset.h"

struct ttt_set {
    ttt_view view;
    /* Moves taken back stay in the list, beyond its count, so redo need only know the counts to
     * return to. Each is smaller than the one before, which bounds how many there can be. */
    int redo_counts[TTT_MAX_SQUARES];
    int redo_depth;
    ttt_task_kind asked; /* by the latest action */
    bool jump;           /* to the first mistake, once the review comes */
    bool just_ended;     /* the game ended by a move, and has not been taken back since */
    unsigned ticket;
    ttt_random random;
};

/* How many moves are left after an undo, or -1 if there is no turn to go back to. */
int ttt_undo_target(const ttt_standing *standing);

/* Whether the computer is about to move without being asked. */
bool ttt_computer_is_due(const ttt_view *view);

#endif
