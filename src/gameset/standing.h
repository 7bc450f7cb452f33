/* A game with its set: all that must be kept to carry on later. */
#ifndef TTT_GAMESET_STANDING_H
#define TTT_GAMESET_STANDING_H

#include "gameset/settings.h"

typedef struct {
    long x_wins, o_wins, draws;
} ttt_score;

typedef struct {
    ttt_setup setup;
    ttt_score score;
    ttt_squares moves;
    bool settled;  /* this game has been counted, or never will be */
    bool assisted; /* it was played with a hint, a move taken back, or a stand-in */
} ttt_standing;

void ttt_score_add(ttt_score *score, ttt_status result);
long ttt_score_games(const ttt_score *score);

bool ttt_same_standing(const ttt_standing *a, const ttt_standing *b);

#endif
