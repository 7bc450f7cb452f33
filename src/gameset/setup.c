#include "gameset/setup.h"

#include <string.h>

ttt_setup ttt_default_setup(void)
{
    return (ttt_setup){.rules = ttt_default_rules(3, 3),
                       .mode = TTT_H2C,
                       .x_level = TTT_EXPERT,
                       .o_level = TTT_EXPERT};
}

bool ttt_same_setup(const ttt_setup *a, const ttt_setup *b)
{
    return ttt_same_rules(&a->rules, &b->rules) && a->mode == b->mode && a->x_level == b->x_level &&
           a->o_level == b->o_level && a->auto_next == b->auto_next;
}

bool ttt_is_human(const ttt_setup *setup, ttt_mark mark)
{
    return setup->mode == TTT_H2H || setup->mode == (mark == setup->rules.lead ? TTT_H2C : TTT_C2H);
}

ttt_level ttt_level_of(const ttt_setup *setup, ttt_mark mark)
{
    return mark == TTT_X ? setup->x_level : setup->o_level;
}

ttt_mark ttt_lone_human(const ttt_setup *setup)
{
    if (ttt_is_human(setup, TTT_X) == ttt_is_human(setup, TTT_O))
        return TTT_NOBODY;
    return ttt_is_human(setup, TTT_X) ? TTT_X : TTT_O;
}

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
