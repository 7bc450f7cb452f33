#include "gameset/setup.h"

ttt_setup ttt_default_setup(void)
{
    return (ttt_setup){.rules = ttt_default_rules(3, 3),
                       .mode = TTT_H2C,
                       .x_level = TTT_EXPERT,
                       .o_level = TTT_EXPERT};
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

void ttt_seat_human(ttt_setup *setup, ttt_mark mark, ttt_level level)
{
    setup->mode = mark == setup->rules.lead ? TTT_H2C : TTT_C2H;
    *(mark == TTT_X ? &setup->o_level : &setup->x_level) = level;
}

void ttt_change_lead(ttt_setup *setup)
{
    setup->rules.lead = ttt_other(setup->rules.lead);
    setup->mode = setup->mode == TTT_H2C ? TTT_C2H : setup->mode == TTT_C2H ? TTT_H2C : setup->mode;
}

const char *ttt_name_of(const ttt_setup *setup, ttt_mark mark)
{
    return mark == TTT_X ? setup->x_name : setup->o_name;
}
