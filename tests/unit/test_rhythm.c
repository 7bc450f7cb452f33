/* What a screen's set offers, and when it waits. */
#include <stdio.h>
#include <string.h>

#include "gameset/gameset.h"
#include "rules/lines.h"
#include "support.h"
#include "ui/command.h"
#include "ui/offers.h"
#include "ui/presets.h"

static bool line_can_follow(const ttt_board *board)
{
    ttt_squares squares = ttt_free_squares(board);
    for (int i = 0; board->status == TTT_ONGOING && i < squares.count; i++) {
        ttt_board next = ttt_board_after(board, squares.at[i]);
        if (line_can_follow(&next))
            return true;
    }
    return ttt_winner(board->status) != TTT_NOBODY;
}

static long dead_positions;

static void check_dead(const ttt_board *board)
{
    assert_int_equal(ttt_is_dead(board), !line_can_follow(board));
    dead_positions += ttt_is_dead(board);
}

TEST(a_position_is_dead_exactly_when_no_play_completes_a_line)
{
    for_each_open_position(rules_of(3, 3, 3), check_dead);
    ttt_random random = {1};
    for (int i = 0; i < 2000; i++) {
        ttt_rules rules = rules_of(4 + i % 2, 4, 4);
        ttt_board board = quiet_position(&rules, 1 + i % 7, &random);
        if (board.status == TTT_ONGOING && ttt_area(&rules) - board.filled < 8)
            check_dead(&board);
    }
    assert_true(dead_positions > 500);
}

static void obey(ttt_gameset *set, const char *words)
{
    char line[80];
    snprintf(line, sizeof line, "%s", words);
    ttt_command command;
    ttt_problem problem;
    assert_true(ttt_read_command(line, TTT_IN_PAGE, &ttt_view_of(set)->board.rules,
                                 &ttt_view_of(set)->set.setup, &command, &problem));
    command.action.agreed = true;
    assert_int_equal(ttt_act(set, &command.action), TTT_ALLOWED);
}

static ttt_gameset *screen_with(const char *command)
{
    ttt_setup setup = ttt_first_screen_setup();
    ttt_gameset *set = ttt_gameset_new(&setup, 1, 0);
    assert_non_null(set);
    obey(set, command);
    return set;
}

/* Plays the computer's side too, as its task. */
static void play(ttt_gameset *set, const char *squares)
{
    static ttt_task_result result;
    ttt_squares moves = moves_of(squares);
    for (int i = 0; i < moves.count; i++) {
        ttt_task task;
        if (!ttt_next_task(set, &task)) {
            assert_int_equal(ttt_act(set, &(ttt_action){.verb = TTT_PLACE, .number = moves.at[i]}),
                             TTT_ALLOWED);
            continue;
        }
        assert_true(task.may_hurry && task.pause_ms > 0);
        result = (ttt_task_result){.ticket = task.ticket, .square = moves.at[i]};
        assert_true(ttt_finish_task(set, &result));
    }
}

/* Returns whether it was on offer. */
static bool take_offer(ttt_gameset *set, const char *label)
{
    ttt_offer offers[TTT_MOST_OFFERS];
    for (int i = ttt_list_offers(ttt_view_of(set), offers) - 1; i >= 0; i--) {
        if (strcmp(offers[i].label, label) == 0) {
            obey(set, offers[i].command);
            return true;
        }
    }
    return false;
}

TEST(two_wins_running_offer_the_next_level_and_three_losses_the_one_below)
{
    ttt_gameset *set = screen_with("new");
    const ttt_setup *setup = &ttt_view_of(set)->game.setup;
    static const char *const games[] = {"1 4 2 5 3", "1 2 3 5 4 6 8 7 9", "1 4 2 5 3", "1 4 2 5 3"};
    for (int game = 0; game < 4; game++) {
        play(set, games[game]);
        assert_int_equal(take_offer(set, "Next level"), game == 3);
        assert_int_equal(take_offer(set, "Next game"), game < 3);
    }
    assert_int_equal(setup->o.step, TTT_HARD_STEP);
    for (int game = 0; game < 3; game++) {
        obey(set, "new");
        obey(set, "resign");
        assert_int_equal(take_offer(set, "Easier level"), game == 2);
    }
    assert_int_equal(setup->o.step, TTT_MEDIUM_STEP);
    obey(set, "setup level=expert");
    play(set, games[1]);
    assert_true(take_offer(set, "Try 4 in a row"));
    assert_int_equal(setup->rules.cols, 6);
    ttt_gameset_free(set);
}

static int opponent_of(const ttt_gameset *set)
{
    const ttt_setup *setup = &ttt_view_of(set)->game.setup;
    return ttt_step_of(setup, ttt_other(ttt_lone_human(setup)));
}

static void choose_step(ttt_gameset *set, int step)
{
    char command[32];
    snprintf(command, sizeof command, "setup level=%d", step);
    obey(set, command);
}

static bool lose_and_step_down(ttt_gameset *set)
{
    for (int game = 0; game < 3; game++) {
        obey(set, "new");
        obey(set, "resign");
    }
    return take_offer(set, "Easier level");
}

static bool win_and_climb(ttt_gameset *set, const char *win)
{
    for (int game = 0; game < 2; game++) {
        obey(set, "new");
        play(set, win);
    }
    return take_offer(set, "Next level");
}

TEST(on_a_large_board_the_ladder_has_twelve_rungs)
{
    ttt_gameset *set = screen_with("setup size=9 level=easy");
    for (int step = 1; step <= TTT_STEPS; step++) {
        assert_int_equal(opponent_of(set), step);
        assert_int_equal(win_and_climb(set, "1 10 2 11 3 12 4 13 5"), step < TTT_STEPS);
    }
    for (int step = TTT_STEPS; step >= 1; step--) {
        assert_int_equal(opponent_of(set), step);
        assert_int_equal(lose_and_step_down(set), step > 1);
    }
    ttt_gameset_free(set);
}

TEST(on_a_small_board_the_ladder_goes_by_name_from_the_level_that_plays)
{
    for (int step = 1; step <= TTT_STEPS; step++) {
        ttt_level level = ttt_nearest_level(step);
        ttt_gameset *set = screen_with("new");
        choose_step(set, step);
        assert_int_equal(win_and_climb(set, "1 4 2 5 3"), level < TTT_EXPERT);
        assert_int_equal(opponent_of(set), ttt_level_step(level + (level < TTT_EXPERT)));
        choose_step(set, step);
        assert_int_equal(lose_and_step_down(set), level > TTT_EASY);
        assert_int_equal(opponent_of(set), ttt_level_step(level - (level > TTT_EASY)));
        ttt_gameset_free(set);
    }
}

TEST(a_step_outlasts_a_board_that_plays_it_as_a_name)
{
    for (int step = 1; step <= TTT_STEPS; step++) {
        int named = ttt_level_step(ttt_nearest_level(step));
        ttt_gameset *set = screen_with("setup size=15");
        ttt_preset presets[TTT_MOST_PRESETS];
        choose_step(set, step);
        assert_int_equal(ttt_list_opponents(ttt_view_of(set), presets), TTT_STEPS + 1);
        assert_true(presets[step - 1].chosen);

        obey(set, "setup misere");
        assert_int_equal(opponent_of(set), named);
        obey(set, "setup size=3 misere=off");
        assert_int_equal(ttt_list_opponents(ttt_view_of(set), presets), TTT_LEVELS + 1);
        assert_true(presets[ttt_nearest_level(step)].chosen);

        obey(set, "setup size=15 mode=C2H");
        ttt_task task;
        assert_true(ttt_next_task(set, &task));
        assert_int_equal(task.step, step);
        ttt_gameset_free(set);
    }
}

TEST(a_chosen_preset_changes_nothing_and_the_computer_takes_over_the_side_not_to_move)
{
    ttt_gameset *set = screen_with("setup mode=H2H");
    const ttt_game *game = &ttt_view_of(set)->game;
    ttt_action load =
        ttt_action_to_load(&(ttt_game){.setup = game->setup, .moves = moves_of("1 5 9")});
    ttt_act(set, &load);
    assert_true(take_offer(set, "Play on from here"));
    const int opponents[] = {TTT_EASY_STEP, TTT_MEDIUM_STEP, TTT_HARD_STEP, TTT_EXPERT_STEP,
                             TTT_TWO_PLAYERS};
    for (int i = 0; i < TTT_COUNT_OF(opponents); i++) {
        obey(set, ttt_opponent_preset(ttt_view_of(set), opponents[i]).command);
        assert_true(ttt_opponent_preset(ttt_view_of(set), opponents[i]).chosen &&
                    ttt_is_human(&game->setup, TTT_O));
        assert_int_equal(game->moves.count, 3);
        obey(set, ttt_opponent_preset(ttt_view_of(set), opponents[i]).command);
        assert_int_equal(ttt_view_of(set)->news.event, TTT_SET_KEPT);
    }
    ttt_gameset_free(set);
}

TEST(auto_next_spares_a_game_that_was_browsed_and_lets_two_computers_play_on)
{
    ttt_task task;
    ttt_gameset *set = screen_with("setup mode=H2H auto-next");
    play(set, "1 4 2 5 3");
    obey(set, "previous");
    obey(set, "next");
    assert_false(ttt_next_task(set, &task));

    static ttt_task_result result;
    obey(set, "setup mode=C2C level=expert");
    obey(set, "auto");
    while (ttt_view_of(set)->score.draws < 3) {
        assert_true(ttt_next_task(set, &task));
        ttt_do_task(shared_engine(), &task, &result);
        assert_true(ttt_finish_task(set, &result));
        assert_false(ttt_is_dead(&ttt_view_of(set)->board));
    }
    obey(set, "auto");
    assert_false(ttt_next_task(set, &task));
    ttt_gameset_free(set);
}

TEST(under_auto_next_the_next_level_stays_on_offer_until_a_move)
{
    static ttt_task_result result;
    for (int has_moved = 0; has_moved < 2; has_moved++) {
        ttt_gameset *set = screen_with("setup auto-next");
        for (int game = 0; game < 2; game++) {
            ttt_task task;
            play(set, "1 4 2 5 3");
            assert_true(ttt_next_task(set, &task));
            ttt_do_task(shared_engine(), &task, &result);
            assert_true(ttt_finish_task(set, &result));
            assert_int_equal(ttt_view_of(set)->game.moves.count, 0);
        }
        if (has_moved)
            play(set, "1");
        assert_int_equal(take_offer(set, "Next level"), !has_moved);
        ttt_gameset_free(set);
    }
}

TEST(the_turns_go_on_at_the_next_level)
{
    ttt_gameset *set = screen_with("setup alternate");
    play(set, "1 4 2 5 3");
    obey(set, "new");
    play(set, "4 1 5 2 9 3");
    assert_true(take_offer(set, "Next level"));
    const ttt_setup *setup = &ttt_view_of(set)->game.setup;
    assert_true(ttt_lone_human(setup) == TTT_X && setup->rules.lead == TTT_X &&
                setup->o.step == TTT_HARD_STEP);
    ttt_gameset_free(set);
}

TEST(the_turns_follow_the_people_through_a_game_from_before_they_swapped)
{
    ttt_gameset *set = screen_with("setup mode=H2H alternate x-name=Ann o-name=Bob");
    const ttt_setup *setup = &ttt_view_of(set)->game.setup;
    play(set, "1");
    obey(set, "setup x-name=Bob o-name=Ann");
    obey(set, "restore");
    assert_string_equal(ttt_name_of(setup, setup->rules.lead), "Ann");
    play(set, "4 2 5 3");
    obey(set, "new");
    assert_string_equal(ttt_name_of(setup, setup->rules.lead), "Bob");
    ttt_gameset_free(set);
}

TEST(the_turns_go_on_where_a_result_was_kept_and_its_set_was_not)
{
    ttt_gameset *set = screen_with("setup mode=H2H alternate");
    const ttt_view *view = ttt_view_of(set);
    const ttt_set before = view->set;
    play(set, "1 4 2 5 3");
    const ttt_game first = view->game;
    ttt_resume(set, &before, &first);
    obey(set, "new");
    assert_int_equal(view->game.setup.rules.lead, TTT_O);

    play(set, "1 4 2 5 3");
    const ttt_set after = view->set;
    ttt_resume(set, &after, &first);
    obey(set, "new");
    assert_int_equal(view->game.setup.rules.lead, TTT_X);
    ttt_gameset_free(set);
}

TEST(playing_on_from_a_game_that_the_other_side_led_keeps_the_set)
{
    ttt_gameset *set = screen_with("setup mode=H2H alternate");
    const ttt_view *view = ttt_view_of(set);
    ttt_action load =
        ttt_action_to_load(&(ttt_game){.setup = view->game.setup, .moves = moves_of("1 5 9")});
    play(set, "1 4 2 5 3");
    ttt_act(set, &load);
    assert_true(take_offer(set, "Play on from here"));
    assert_true(view->game.practice && view->score.x_wins == 1);
    obey(set, "new");
    assert_int_equal(view->game.setup.rules.lead, TTT_O);
    ttt_gameset_free(set);
}

TEST(the_computer_takes_over_a_game_of_other_rules_than_the_sets)
{
    static const char *const changes[] = {"setup size=15", "setup lead=O", "setup misere"};
    for (int i = 0; i < TTT_COUNT_OF(changes); i++) {
        ttt_gameset *set = screen_with("setup mode=H2H");
        const ttt_game *game = &ttt_view_of(set)->game;
        const ttt_rules rules = game->setup.rules;
        play(set, "1 5 9");
        obey(set, changes[i]);
        obey(set, "review 1");
        obey(set, "review");
        obey(set, ">>");
        assert_true(take_offer(set, "Play on from here"));
        obey(set, ttt_opponent_preset(ttt_view_of(set), TTT_MEDIUM_STEP).command);
        assert_true(ttt_same_rules(&game->setup.rules, &rules) && game->moves.count == 3);
        assert_int_equal(ttt_lone_human(&game->setup), TTT_O);
        ttt_gameset_free(set);
    }
}

TEST(the_person_keeps_the_name_and_the_computer_its_level)
{
    ttt_gameset *set = screen_with("setup x-name=Sam o-level=expert");
    const ttt_setup *setup = &ttt_view_of(set)->game.setup;
    obey(set, "setup mode=C2H");
    assert_true(setup->x.is_computer && setup->x.step == TTT_EXPERT_STEP);
    assert_string_equal(ttt_name_of(setup, TTT_O), "Sam");
    obey(set, "setup mode=H2H x-name=Ann");
    obey(set, ttt_opponent_preset(ttt_view_of(set), TTT_EASY_STEP).command);
    assert_string_equal(ttt_name_of(setup, TTT_X), "Ann");
    assert_string_equal(ttt_name_of(setup, TTT_O), "");
    ttt_gameset_free(set);
}

TEST(what_no_player_sees_in_a_set_up_keeps_the_game_and_the_score)
{
    ttt_gameset *set = screen_with("setup mode=H2H");
    play(set, "1 4 2 5 3");
    obey(set, "new");
    play(set, "5");
    obey(set, "setup auto-next o-level=hard");
    assert_true(ttt_view_of(set)->score.x_wins == 1 && ttt_view_of(set)->cursor == 1);
    ttt_gameset_free(set);
}

TEST(bring_it_back_passes_over_a_game_that_only_the_computer_began)
{
    ttt_gameset *set = screen_with("setup mode=C2H");
    play(set, "5 1 9");
    for (int again = 0; again < 2; again++) {
        obey(set, "new");
        play(set, "2");
    }
    obey(set, "restore");
    assert_int_equal(ttt_view_of(set)->cursor, 3);
    ttt_gameset_free(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_is_dead_exactly_when_no_play_completes_a_line),
        cmocka_unit_test(two_wins_running_offer_the_next_level_and_three_losses_the_one_below),
        cmocka_unit_test(
            a_chosen_preset_changes_nothing_and_the_computer_takes_over_the_side_not_to_move),
        cmocka_unit_test(auto_next_spares_a_game_that_was_browsed_and_lets_two_computers_play_on),
        cmocka_unit_test(on_a_large_board_the_ladder_has_twelve_rungs),
        cmocka_unit_test(on_a_small_board_the_ladder_goes_by_name_from_the_level_that_plays),
        cmocka_unit_test(a_step_outlasts_a_board_that_plays_it_as_a_name),
        cmocka_unit_test(under_auto_next_the_next_level_stays_on_offer_until_a_move),
        cmocka_unit_test(the_turns_go_on_at_the_next_level),
        cmocka_unit_test(the_turns_follow_the_people_through_a_game_from_before_they_swapped),
        cmocka_unit_test(the_turns_go_on_where_a_result_was_kept_and_its_set_was_not),
        cmocka_unit_test(playing_on_from_a_game_that_the_other_side_led_keeps_the_set),
        cmocka_unit_test(the_computer_takes_over_a_game_of_other_rules_than_the_sets),
        cmocka_unit_test(the_person_keeps_the_name_and_the_computer_its_level),
        cmocka_unit_test(what_no_player_sees_in_a_set_up_keeps_the_game_and_the_score),
        cmocka_unit_test(bring_it_back_passes_over_a_game_that_only_the_computer_began),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
