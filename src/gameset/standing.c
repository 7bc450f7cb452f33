#include "gameset/standing.h"

#include <string.h>

void ttt_score_add(ttt_score *score, ttt_status result)
{
    score->x_wins += result == TTT_X_WON;
    score->o_wins += result == TTT_O_WON;
    score->draws += result == TTT_DRAWN;
}

long ttt_score_games(const ttt_score *score)
{
    return score->x_wins + score->o_wins + score->draws;
}

bool ttt_same_standing(const ttt_standing *a, const ttt_standing *b)
{
    return ttt_same_setup(&a->setup, &b->setup) && a->score.x_wins == b->score.x_wins &&
           a->score.o_wins == b->score.o_wins && a->score.draws == b->score.draws &&
           a->settled == b->settled && a->assisted == b->assisted &&
           a->moves.count == b->moves.count &&
           memcmp(a->moves.at, b->moves.at, (size_t)a->moves.count) == 0;
}
