#include "text/statistics.h"

#include <stdio.h>

#include "text/json.h"
#include "text/names.h"
#include "text/sentences.h"

/* The level that a lone human faced, else NULL. */
static const char *opponent_of(const ttt_setup *setup)
{
    ttt_mark human = ttt_lone_human(setup);
    return human == TTT_NOBODY ? NULL : ttt_player_name(setup, ttt_other(human));
}

static void add_row(ttt_text *out, const ttt_group *group)
{
    const ttt_setup *setup = &group->setup;
    const char *opponent = opponent_of(setup);
    char board[32];
    char levels[32] = "-";
    snprintf(board, sizeof board, "%s, line %d%s", ttt_size_name(&setup->rules).text,
             setup->rules.line, setup->rules.misere ? ", misere" : "");
    if (setup->mode == TTT_C2C)
        snprintf(levels, sizeof levels, "%s/%s", ttt_player_name(setup, TTT_X),
                 ttt_player_name(setup, TTT_O));
    ttt_addf(out, "%-22s %-4s %-13s %-6s %6ld %7ld %7ld %7ld\n", board, ttt_mode_names[setup->mode],
             opponent ? opponent : levels, group->assisted ? "yes" : "no",
             ttt_score_games(&group->score), opponent ? group->wins : group->score.x_wins,
             opponent ? group->losses : group->score.o_wins, group->score.draws);
}

static void add_table(ttt_text *out, const ttt_tally *tally, bool against_computer)
{
    bool headed = false;
    for (int i = 0; i < tally->count; i++) {
        if ((opponent_of(&tally->groups[i].setup) != NULL) != against_computer)
            continue;
        if (!headed)
            ttt_addf(out, "\n%s\n%-22s %-4s %-13s %-6s %6s %7s %7s %7s\n",
                     against_computer ? "You against the computer" : "Two players, or none",
                     "Board", "Mode", against_computer ? "Level" : "Levels (X/O)", "Helped",
                     "Games", against_computer ? "Won" : "X wins",
                     against_computer ? "Lost" : "O wins", against_computer ? "Drawn" : "Draws");
        headed = true;
        add_row(out, &tally->groups[i]);
    }
}

void ttt_say_statistics(ttt_text *out, const ttt_tally *tally, long skipped)
{
    long games = ttt_score_games(&tally->total);
    ttt_addf(out, "%ld game%s: ", games, ttt_plural(games));
    ttt_say_score(out, &tally->total);
    ttt_add(out, "\n");
    add_table(out, tally, true);
    add_table(out, tally, false);
    if (tally->assisted > 0)
        ttt_add(out,
                "\nHelped: played with a hint, a review, an undo or a move by the computer.\n");
    if (skipped > 0)
        ttt_addf(out, "\n%ld record%s could not be counted.\n", skipped, ttt_plural(skipped));
}

static void add_json_group(ttt_text *out, const ttt_group *group)
{
    const ttt_setup *setup = &group->setup;
    ttt_json_open(out, NULL, '{');
    ttt_json_rules(out, &setup->rules);
    ttt_json_string(out, "mode", ttt_mode_names[setup->mode]);
    ttt_json_string(out, "level", opponent_of(setup));
    if (setup->mode == TTT_C2C) {
        ttt_json_string(out, "x_level", ttt_player_name(setup, TTT_X));
        ttt_json_string(out, "o_level", ttt_player_name(setup, TTT_O));
    }
    ttt_json_bool(out, "assisted", group->assisted);
    ttt_json_number(out, "games", (uint64_t)ttt_score_games(&group->score));
    ttt_json_score(out, &group->score);
    if (opponent_of(setup)) {
        ttt_json_number(out, "wins", (uint64_t)group->wins);
        ttt_json_number(out, "losses", (uint64_t)group->losses);
    }
    ttt_add(out, "}");
}

void ttt_json_statistics(ttt_text *out, const ttt_tally *tally, long skipped)
{
    ttt_json_open(out, NULL, '{');
    ttt_json_number(out, "games", (uint64_t)ttt_score_games(&tally->total));
    ttt_json_score(out, &tally->total);
    ttt_json_number(out, "assisted", (uint64_t)tally->assisted);
    ttt_json_number(out, "skipped", (uint64_t)skipped);
    ttt_json_open(out, "groups", '[');
    for (int i = 0; i < tally->count; i++)
        add_json_group(out, &tally->groups[i]);
    ttt_add(out, "]}\n");
}
