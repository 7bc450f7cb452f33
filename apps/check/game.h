/* A proof that one side, the prover, reaches its goal: to win, or else not to lose. It follows the
 * game, with a move for the prover and a case for every reply.
 *
 * But for misère, an extra mark never hurts its owner, and each step also proves something of
 * positions that are a little worse. It has a zone and a wide zone, which holds the zone:
 *
 *     The prover reaches its goal even if the opponent is first given one more mark outside the
 *     zone, or one outside the wide zone, or both.
 *
 * The checker works the zones out, from the end of the game backwards; a file never states one.
 * Each step's argument stands beside its code, and takes the promise of the steps within it as
 * given. This follows Wu and Lin, "Relevance-Zone-Oriented Proof Search for Connect6" (2010). */
#ifndef CHECK_GAME_H
#define CHECK_GAME_H

#include "shelf.h"

/* What is kept of a position, where the opponent is to move. */
enum { PROVERS_VIEW, OPPONENTS_VIEW, ZONE, WIDE_ZONE, POSITION_SETS };

typedef struct {
    reader *in;
    board *b;
    int prover;
    bool must_win;
    shelf positions, choices;
} game;

/* Needs a game that is not over. */
void check_proof(game *g, int mover);

/* Whether both sides have the same live lines, with the same squares lacking. */
bool is_even(const board *b);

#endif
