#include <string.h>

#include "reference.h"
#include "rules/game.h"
#include "rules/lines.h"
#include "support.h"

static void count_games(const ttt_board *board, long games[4])
{
    games[board->status]++;
    for (int square = 0; square < 9; square++) {
        ttt_board next = *board;
        if (ttt_board_play(&next, square) == TTT_OK)
            count_games(&next, games);
    }
}

TEST(there_are_255168_games)
{
    long games[4] = {0};
    ttt_board board = board_of(".../.../...");
    count_games(&board, games);
    assert_int_equal(games[TTT_X_WON], 131184);
    assert_int_equal(games[TTT_O_WON], 77904);
    assert_int_equal(games[TTT_DRAWN], 46080);
}

static bool is_least_of_its_images(const unsigned char *marks)
{
    unsigned char image[9];
    memcpy(image, marks, 9);
    for (int turn = 0; turn < 8; turn++) {
        unsigned char next[9];
        for (int i = 0; i < 9; i++) /* a transpose and a mirror by turns give all eight */
            next[i] = image[turn % 2 ? i / 3 * 3 + 2 - i % 3 : i % 3 * 3 + i / 3];
        memcpy(image, next, 9);
        if (memcmp(image, marks, 9) < 0)
            return false;
    }
    return true;
}

TEST(there_are_5478_positions)
{
    long positions[4] = {0};
    long distinct = 0;
    for (long index = 0; index < FILLINGS_3X3; index++) {
        unsigned char marks[9];
        fill_marks(index, 9, marks);
        ttt_board board;
        if (ttt_board_arrange(&board, rules_of(3, 3, 3), marks) == TTT_OK) {
            positions[board.status]++;
            distinct += is_least_of_its_images(marks);
        }
    }
    assert_int_equal(positions[TTT_ONGOING], 5478 - 958);
    assert_int_equal(positions[TTT_X_WON], 626);
    assert_int_equal(positions[TTT_O_WON], 316);
    assert_int_equal(positions[TTT_DRAWN], 16);
    assert_int_equal(distinct, 765);
}

static void check_reachability(ttt_rules rules, long fillings)
{
    for (long index = 0; index < fillings; index++) {
        unsigned char marks[12];
        fill_marks(index, ttt_area(&rules), marks);
        ttt_board board;
        bool reached = ttt_board_arrange(&board, rules, marks) == TTT_OK;
        assert_int_equal(reached ? (int)board.status : -1, reference_status(&rules, marks));
    }
}

TEST(exactly_the_boards_that_play_reaches_are_accepted)
{
    for (int variant = 0; variant < 4; variant++)
        check_reachability((ttt_rules){3, 3, 3, variant % 2, variant / 2 ? TTT_O : TTT_X},
                           FILLINGS_3X3);
    check_reachability(rules_of(4, 3, 3), FILLINGS_3X3 * 27L);
}

TEST(lines_do_not_wrap_round_the_edge)
{
    ttt_rules rules = rules_of(4, 3, 3);
    assert_int_equal(board_after_moves(rules, "1 9 2 10 4").status, TTT_ONGOING);
    assert_int_equal(board_after_moves(rules, "3 9 4 10 5").status, TTT_ONGOING);
    assert_int_equal(board_after_moves(rules, "2 9 5 10 8").status, TTT_ONGOING);
    assert_int_equal(board_after_moves(rules, "2 9 7 10 12").status, TTT_X_WON);
}

TEST(a_longer_run_also_wins)
{
    const char *moves = "1 15 2 17 3 19 5 29 6 31 4";
    assert_int_equal(board_after_moves(rules_of(7, 7, 5), moves).status, TTT_X_WON);
}

TEST(random_games_end_at_their_first_line)
{
    ttt_random random = {1};
    for (int game = 0; game < 300; game++) {
        ttt_rules rules = random_rules(&random);
        ttt_squares moves = random_game(&rules, TTT_MAX_SQUARES, &random);
        ttt_board before = ttt_replay(&rules, &moves, moves.count - 1);
        ttt_board end = ttt_replay(&rules, &moves, moves.count);
        ttt_mark last = ttt_board_turn(&before);
        assert_false(reference_has_line(&rules, before.marks, TTT_X));
        assert_false(reference_has_line(&rules, before.marks, TTT_O));
        ttt_mark winner = rules.misere ? ttt_other(last) : last;
        assert_int_equal(ttt_winner(end.status),
                         reference_has_line(&rules, end.marks, last) ? winner : TTT_NOBODY);
        ttt_board arranged;
        assert_int_equal(ttt_board_arrange(&arranged, rules, end.marks), TTT_OK);
        assert_int_equal(arranged.status, end.status);
    }
}

TEST(bad_rules_and_moves_are_named)
{
    ttt_board board = board_of("X../.../...");
    assert_int_equal(ttt_board_start(&board, rules_of(2, 3, 3)), TTT_BAD_SIZE);
    assert_int_equal(ttt_board_start(&board, rules_of(3, 16, 3)), TTT_BAD_SIZE);
    assert_int_equal(ttt_board_start(&board, rules_of(3, 4, 5)), TTT_BAD_LINE);
    assert_int_equal(ttt_board_start(&board, (ttt_rules){3, 3, 3, false, TTT_NOBODY}),
                     TTT_BAD_MARK);
    assert_int_equal(ttt_board_arrange(&board, board.rules, (unsigned char[9]){7}), TTT_BAD_MARK);
    assert_int_equal(ttt_board_play(&board, 0), TTT_TAKEN);
    assert_int_equal(ttt_board_play(&board, -1), TTT_OFF_BOARD);
    assert_int_equal(ttt_board_play(&board, 9), TTT_OFF_BOARD);
    assert_int_equal(board.filled, 1);
    assert_string_equal(ttt_error_text((ttt_error)999), "unknown error");
}

TEST(the_usual_line_goes_by_the_shorter_side)
{
    assert_int_equal(ttt_default_rules(15, 3).line, 3);
    assert_int_equal(ttt_default_rules(4, 4).line, 4);
    assert_int_equal(ttt_default_rules(6, 15).line, 4);
    assert_int_equal(ttt_default_rules(7, 7).line, 5);
}

TEST(a_complete_line_is_found_where_it_lies)
{
    ttt_board board = board_of("OOX/.X./X..");
    ttt_line lines[TTT_MAX_LINES];
    for (int i = ttt_list_lines(&board.rules, lines) - 1; i >= 0; i--)
        assert_int_equal(ttt_is_complete(&board, lines[i]),
                         lines[i].first == 2 && lines[i].step == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_255168_games),
        cmocka_unit_test(there_are_5478_positions),
        cmocka_unit_test(exactly_the_boards_that_play_reaches_are_accepted),
        cmocka_unit_test(lines_do_not_wrap_round_the_edge),
        cmocka_unit_test(a_longer_run_also_wins),
        cmocka_unit_test(a_complete_line_is_found_where_it_lies),
        cmocka_unit_test(random_games_end_at_their_first_line),
        cmocka_unit_test(bad_rules_and_moves_are_named),
        cmocka_unit_test(the_usual_line_goes_by_the_shorter_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
