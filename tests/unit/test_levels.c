#include "reference.h"
#include "rules/lines.h"
#include "support.h"

static int move_of(ttt_level level, const ttt_board *board, uint64_t seed)
{
    return ttt_engine_move(shared_engine(), board, level, seed);
}

static void check_expert_is_exact(const ttt_board *board)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        ttt_outcome got = reference_move(board, move_of(TTT_EXPERT, board, seed));
        assert_int_equal(got.value, reference_best(board).value);
        assert_int_equal(got.plies, reference_best(board).plies);
    }
}

TEST(the_expert_wins_soonest_and_loses_latest_in_every_position)
{
    for (int variant = 0; variant < 4; variant++) {
        ttt_rules rules = {3, 3, 3, variant % 2, variant / 2 ? TTT_O : TTT_X};
        assert_int_equal(for_each_open_position(rules, check_expert_is_exact), 5478 - 958);
    }
}

/* The expert's wins out of `games`, when each reply takes an equal share of them. */
static long wins_against_chance(const ttt_board *board, ttt_mark expert, long games, uint64_t seed)
{
    if (board->status != TTT_ONGOING) {
        assert_int_not_equal(ttt_winner(board->status), ttt_other(expert));
        return ttt_winner(board->status) == expert ? games : 0;
    }
    ttt_squares moves = {0};
    if (ttt_board_turn(board) == expert)
        ttt_squares_add(&moves, move_of(TTT_EXPERT, board, seed));
    else
        moves = ttt_free_squares(board);
    assert_int_equal(games % moves.count, 0);
    long wins = 0;
    for (int i = 0; i < moves.count; i++) {
        ttt_board next = ttt_board_after(board, moves.at[i]);
        wins += wins_against_chance(&next, expert, games / moves.count, seed * 31 + (uint64_t)i);
    }
    return wins;
}

TEST(the_expert_never_loses_and_sets_the_best_traps)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        ttt_mark lead = seed % 2 ? TTT_X : TTT_O;
        ttt_board board = ttt_empty_board(&(ttt_rules){3, 3, 3, false, lead});
        assert_int_equal(wins_against_chance(&board, lead, 2 * 192L, seed), 2 * 191);
        assert_int_equal(wins_against_chance(&board, ttt_other(lead), 945, seed), 866);
    }
}

TEST(the_expert_answers_opposite_corners_with_an_edge)
{
    ttt_board board = board_after_moves(rules_of(3, 3, 3), "1 5 9");
    unsigned chosen = 0;
    for (uint64_t seed = 0; seed < 100; seed++)
        chosen |= 1U << (move_of(TTT_EXPERT, &board, seed) + 1);
    assert_int_equal(chosen, 1U << 2 | 1U << 4 | 1U << 6 | 1U << 8);
}

static void check_tactics(const ttt_board *board)
{
    unsigned available = 0;
    for (int square = 0; square < 9; square++)
        available |= board->marks[square] ? 0 : ttt_move_tags(board, square);
    unsigned urgent = available & TTT_TAG_WIN ? TTT_TAG_WIN : available & TTT_TAG_BLOCK;
    unsigned hard_plays = urgent ? urgent : available & TTT_TAG_FORK;
    assert_int_equal(ttt_move_tags(board, move_of(TTT_MEDIUM, board, 1)) & urgent, urgent);
    assert_int_equal(ttt_move_tags(board, move_of(TTT_HARD, board, 2)) & hard_plays, hard_plays);
}

TEST(medium_wins_and_blocks_and_hard_also_forks)
{
    for_each_open_position(rules_of(3, 3, 3), check_tactics);
}

TEST(easy_is_uniform)
{
    ttt_board board = board_of("XX./OO./...");
    int times[9] = {0};
    for (uint64_t seed = 0; seed < 5000; seed++)
        times[move_of(TTT_EASY, &board, seed)]++;
    for (int square = 0; square < 9; square++)
        assert_in_range(times[square], board.marks[square] ? 0 : 900,
                        board.marks[square] ? 0 : 1100);
}

/* Wins less losses for `level`, seats alternating. */
static int margin(ttt_rules rules, ttt_level level, ttt_level opponent, int games)
{
    ttt_random random = {7};
    int sum = 0;
    for (int game = 0; game < games; game++) {
        ttt_mark seat = game % 2 ? TTT_X : TTT_O;
        ttt_board board = ttt_empty_board(&rules);
        while (board.status == TTT_ONGOING) {
            ttt_level mover = ttt_board_turn(&board) == seat ? level : opponent;
            int square = move_of(mover, &board, ttt_random_next(&random));
            assert_int_equal(ttt_board_play(&board, square), TTT_OK);
        }
        sum += (ttt_winner(board.status) == seat) - (ttt_winner(board.status) == ttt_other(seat));
    }
    return sum;
}

TEST(the_levels_come_out_in_order)
{
    for (int misere = 0; misere < 2; misere++) {
        ttt_rules rules = {3, 3, 3, misere, TTT_X};
        for (ttt_level level = TTT_MEDIUM; level <= TTT_EXPERT; level++) {
            assert_true(margin(rules, level, level - 1, 1000) > 0);
            if (!misere)
                assert_true(margin(rules, level, TTT_EASY, 1000) >
                            margin(rules, level - 1, TTT_EASY, 1000));
        }
    }
    assert_true(margin(rules_of(9, 9, 5), TTT_MEDIUM, TTT_EASY, 20) > 10);
    assert_true(margin(rules_of(9, 9, 5), TTT_HARD, TTT_MEDIUM, 20) > 10);
}

static bool stop_early(void *calls, uint64_t nodes)
{
    ++*(int *)calls;
    return nodes > 0;
}

/* The expert's search is cut short, or these games would take minutes. */
TEST(every_level_plays_legally_under_any_rules)
{
    ttt_random random = {3};
    for (int game = 0; game < 30; game++)
        margin(random_rules(&random), TTT_HARD, game % 2 ? TTT_MEDIUM : TTT_EASY, 1);
    int searches = 0;
    ttt_engine_set_interrupt(shared_engine(), stop_early, &searches);
    for (int game = 0; game < 12; game++) {
        ttt_rules rules = random_rules(&random);
        rules.misere = game % 4 == 0;
        margin(rules, TTT_EXPERT, (ttt_level)(game % 3), 1);
    }
    ttt_engine_set_interrupt(shared_engine(), NULL, NULL);
    assert_true(searches > 0);
    ttt_board over = board_of("XXX/OO./...");
    assert_int_equal(move_of(TTT_EXPERT, &over, 0), TTT_NO_SQUARE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_expert_wins_soonest_and_loses_latest_in_every_position),
        cmocka_unit_test(the_expert_never_loses_and_sets_the_best_traps),
        cmocka_unit_test(the_expert_answers_opposite_corners_with_an_edge),
        cmocka_unit_test(medium_wins_and_blocks_and_hard_also_forks),
        cmocka_unit_test(easy_is_uniform),
        cmocka_unit_test(the_levels_come_out_in_order),
        cmocka_unit_test(every_level_plays_legally_under_any_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
