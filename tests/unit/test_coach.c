#include <stdlib.h>
#include <string.h>

#include "reference.h"
#include "rules/game.h"
#include "support.h"
#include "text/coaching.h"

static bool same_outcome(ttt_outcome a, ttt_outcome b)
{
    return a.value == b.value && a.plies == b.plies;
}

static void check_analysis(const ttt_board *board)
{
    ttt_outcome moves[TTT_MAX_SQUARES];
    assert_true(
        same_outcome(ttt_engine_analyze(shared_engine(), board, 0, moves), reference_best(board)));
    for (int square = 0; square < ttt_area(&board->rules); square++)
        assert_true(same_outcome(moves[square], board->marks[square]
                                                    ? (ttt_outcome){TTT_UNKNOWN, 0}
                                                    : reference_move(board, square)));
}

static void for_all_3x3(void (*check)(const ttt_board *))
{
    for (int variant = 0; variant < 4; variant++) {
        ttt_rules rules = {3, 3, 3, variant / 2, variant % 2 ? TTT_O : TTT_X};
        assert_int_equal(for_each_open_position(rules, check), 5478 - 958);
    }
}

TEST(values_and_distances_agree_with_minimax)
{
    for_all_3x3(check_analysis);
    ttt_random random = {3};
    for (int variant = 0; variant < 4; variant++) {
        ttt_rules rules = {4, 3, 3 + variant % 2, variant / 2, TTT_X};
        for (int i = 0; i < 1500; i++) {
            ttt_squares moves = random_game(&rules, ttt_random_below(&random, 12), &random);
            ttt_board board = ttt_replay(&rules, &moves, moves.count);
            if (board.status == TTT_ONGOING)
                check_analysis(&board);
        }
    }
}

/* ---- The words of a hint, read back and held against the board. Sets are bits. ---- */

static int size_of(unsigned set)
{
    return set ? (int)(set & 1) + size_of(set >> 1) : 0;
}

/* The free squares on which `mark` leaves itself at least `threats` winning ones; with 0, those
 * on which it completes a line. */
static unsigned squares_for(ttt_board board, ttt_mark mark, int threats)
{
    unsigned set = 0;
    for (int square = 0; square < 9; square++) {
        if (board.marks[square])
            continue;
        board.marks[square] = (unsigned char)mark;
        if (threats ? size_of(squares_for(board, mark, 0)) >= threats
                    : reference_has_line(&board.rules, board.marks, mark))
            set |= 1U << square;
        board.marks[square] = TTT_NOBODY;
    }
    return set;
}

static char unread[512];
static unsigned listed;
static long times_said[32];

/* If the sentence has `phrase`, where & is the mover and @ the opponent, rubs it out with the
 * squares that it lists, and puts those in `listed`. */
static bool says(int index, const char *phrase, ttt_mark mover)
{
    char words[128] = {0};
    for (size_t i = 0; phrase[i]; i++)
        words[i] = (char)(phrase[i] == '&'   ? ".XO"[mover]
                          : phrase[i] == '@' ? ".OX"[mover]
                                             : phrase[i]);
    char *start = strstr(unread, words);
    if (!start)
        return false;
    char *at = start + strlen(words);
    for (listed = 0; at[-1] == ' ' && *at >= '1' && *at <= '9';) {
        listed |= 1U << (*at++ - '1');
        size_t joint = strspn(at, ", andor");
        at += at[joint] >= '1' && at[joint] <= '9' ? joint : 0;
    }
    memset(start, '.', (size_t)(at - start));
    times_said[index]++;
    return true;
}

typedef struct {
    const char *phrase;
    bool holds;
    unsigned squares;
} claim;

static void check_claims(const claim *claims, int count, int first, ttt_mark mover,
                         const char *text)
{
    for (int i = 0; i < count; i++)
        if (says(first + i, claims[i].phrase, mover) &&
            (!claims[i].holds || listed != claims[i].squares))
            fail_msg("\"%s\" is false in: %s", claims[i].phrase, text);
}

static void check_idea(const ttt_board *board, int square, const char *text)
{
    ttt_mark mover = ttt_board_turn(board);
    ttt_mark other = ttt_other(mover);
    ttt_board after = ttt_board_after(board, square);
    bool normal = !board->rules.misere;
    unsigned move = 1U << square;
    unsigned wins = squares_for(*board, mover, 0);
    unsigned dangers = squares_for(*board, other, 0);
    unsigned threats = squares_for(after, mover, 0);
    unsigned forks = squares_for(*board, other, 2);
    unsigned answers = squares_for(after, other, 0);
    bool calm = normal && !answers;
    const claim claims[] = {
        {"completes a line and wins", normal && wins & move, 0},
        {"blocks @, who would win there", normal && dangers == move, 0},
        {"blocks one threat, but @ threatens ", normal && dangers & move && answers, dangers},
        {"makes two threats at once, at ", calm && size_of(threats) == 2, threats},
        {"@ can block only one", calm && size_of(threats) > 1, 0},
        {"stops a fork: @ could have made two threats at once with ",
         calm && !squares_for(after, other, 2), forks},
        {"makes a threat that forces @ to answer at ", calm && size_of(threats) == 1, threats},
        {"instead of making a fork with ", calm && !(forks & threats), forks},
        {"leaves @ only squares that complete a line",
         !normal && size_of(answers) == 9 - after.filled, 0},
        {"completes no line, unlike ", !normal && !(wins & move), wins},
        {"completes a line, and so does every free square",
         !normal && size_of(wins) == 9 - board->filled, 0},
    };
    check_claims(claims, TTT_COUNT_OF(claims), 0, mover, text);
}

static void check_hint(const ttt_board *board)
{
    static ttt_text text;
    ttt_hint hint;
    ttt_find_hint(shared_engine(), board, TTT_MOVE_NODES, &hint);
    ttt_text_clear(&text);
    ttt_say_hint(&text, board, &hint);
    memcpy(unread, text.data + 1, text.length);

    ttt_outcome outcome = reference_best(board);
    unsigned best = 0;
    int losing = 0;
    for (int square = 0; square < 9; square++) {
        bool is_best =
            !board->marks[square] && same_outcome(reference_move(board, square), outcome);
        assert_int_equal(ttt_squares_hold(&hint.best, square), is_best);
        best |= (unsigned)is_best << square;
        losing += !board->marks[square] && reference_move(board, square).value == TTT_LOSS;
    }
    int square = text.data[0] - '1';
    assert_true(best >> square & 1);
    check_idea(board, square, text.data);

    int open = 9 - board->filled;
    const claim claims[] = {
        {"That holds the draw", outcome.value == TTT_DRAW, 0},
        {"holds the draw", outcome.value == TTT_DRAW, 0},
        {"holds out longest", outcome.value == TTT_LOSS, 0},
        {"& loses against best play", outcome.value == TTT_LOSS, 0},
        {"sets up a win that cannot be stopped", outcome.value == TTT_WIN, 0},
        {"& wins in ", outcome.value == TTT_WIN, 1U << (outcome.plies + 1) / 2 >> 1},
        {"Just as good: ", true, best & ~(1U << square)},
        {"Any other square is just as good", size_of(best) == open, 0},
        {"Every other square loses", losing + size_of(best) == open, 0},
    };
    check_claims(claims, TTT_COUNT_OF(claims), 16, ttt_board_turn(board), text.data);
    static const char *const joints[] = {"moves with best play", "move with best play", "and"};
    for (int i = 0; i < TTT_COUNT_OF(joints); i++)
        says(31, joints[i], TTT_X);
    if (unread[strspn(unread, "., ")] != '\0')
        fail_msg("nothing checked \"%s\" in: %s", unread, text.data);
}

TEST(every_hint_on_3x3_is_true)
{
    for_all_3x3(check_hint);
    for (int idea = 0; idea < 11; idea++)
        assert_true(times_said[idea] > 0);
}

static void review_game(const ttt_rules *rules, const ttt_squares *moves, ttt_review *review)
{
    for (ttt_review_start(review, moves->count); review->left > 0;) {
        ttt_reviewed_move reviewed =
            ttt_review_move(shared_engine(), rules, moves, ttt_review_next_step(review));
        ttt_review_add(review, &reviewed);
    }
}

TEST(a_review_agrees_with_minimax_and_its_punishment_wins)
{
    static ttt_review review;
    ttt_random random = {9};
    for (int game = 0; game < 2000; game++) {
        ttt_rules rules = {game < 1800 ? 3 : 4, 3, 3, game / 100 % 2, TTT_X};
        ttt_squares moves = random_game(&rules, 12, &random);
        review_game(&rules, &moves, &review);
        for (int move = 0; move < moves.count; move++) {
            const ttt_reviewed_move *verdict = &review.moves[move];
            ttt_board board = ttt_replay(&rules, &moves, move);
            ttt_outcome played = reference_move(&board, moves.at[move]);
            assert_int_equal(verdict->before, reference_best(&board).value);
            assert_int_equal(verdict->after, played.value);
            for (int square = 0; square < ttt_area(&rules); square++)
                assert_int_equal(ttt_squares_hold(&verdict->best, square),
                                 !board.marks[square] &&
                                     reference_move(&board, square).value == verdict->before);

            ttt_mark mover = ttt_board_turn(&board);
            board = ttt_board_after(&board, moves.at[move]);
            for (int i = 0; i < verdict->sequel_length; i++) {
                assert_true(same_outcome(reference_move(&board, verdict->sequel[i]),
                                         reference_best(&board)));
                board = ttt_board_after(&board, verdict->sequel[i]);
            }
            if (verdict->slip && played.value == TTT_LOSS && played.plies <= 10 && played.plies > 1)
                assert_int_equal(ttt_winner(board.status), ttt_other(mover));
        }
    }
}

static unsigned plain_wins(const ttt_board *board, ttt_mark mark)
{
    unsigned wins = 0;
    for (int square = 0; square < 9; square++) {
        ttt_board trial = *board;
        trial.marks[square] = (unsigned char)mark;
        wins |= (unsigned)(!board->marks[square] &&
                           reference_has_line(&board->rules, trial.marks, mark))
                << square;
    }
    return wins;
}

/* Where no line can be completed at once, a win in three plies is a fork. */
static unsigned plain_forks(const ttt_board *board)
{
    unsigned forks = 0;
    for (int square = 0; square < 9 && board->status == TTT_ONGOING; square++)
        if (!board->marks[square] &&
            same_outcome(reference_move(board, square), (ttt_outcome){TTT_WIN, 3}))
            forks |= 1U << square;
    return forks;
}

static ttt_slip plain_slip(const ttt_board *board, int played, unsigned *better)
{
    ttt_mark mover = ttt_board_turn(board);
    bool normal = !board->rules.misere;
    *better = normal ? plain_wins(board, mover) : 0;
    if (*better)
        return *better >> played & 1 ? TTT_NO_SLIP : TTT_MISSED_WIN;
    *better = normal ? plain_wins(board, ttt_other(mover)) : 0;
    if (*better && !(*better & (*better - 1)) && *better != 1U << played)
        return TTT_MISSED_BLOCK;
    ttt_value value = reference_best(board).value;
    if (reference_move(board, played).value == value)
        return TTT_NO_SLIP;
    *better = normal ? plain_forks(board) : 0;
    if (*better)
        return TTT_MISSED_FORK;
    for (int square = 0; square < 9; square++)
        *better |= (unsigned)(!board->marks[square] && reference_move(board, square).value == value)
                   << square;
    ttt_board after = ttt_board_after(board, played);
    return normal && plain_forks(&after) ? TTT_ALLOWED_FORK : TTT_OTHER_SLIP;
}

static void check_slips(const ttt_board *board)
{
    static ttt_review review;
    ttt_squares moves = {0};
    for (int ply = 0, next[2] = {0, 0}; ply < board->filled; ply++) {
        while (board->marks[next[ply % 2]] !=
               (ply % 2 ? ttt_other(board->rules.lead) : board->rules.lead))
            next[ply % 2]++;
        ttt_squares_add(&moves, next[ply % 2]++);
    }
    moves.count++;
    for (int played = 0; played < 9; played++) {
        if (board->marks[played])
            continue;
        moves.at[board->filled] = (unsigned char)played;
        review_game(&board->rules, &moves, &review);
        const ttt_reviewed_move *verdict = &review.moves[board->filled];
        unsigned expected = 0;
        assert_int_equal(verdict->slip, plain_slip(board, played, &expected));
        unsigned better = 0;
        for (int i = 0; i < verdict->better.count; i++)
            better |= 1U << verdict->better.at[i];
        assert_int_equal(better, verdict->slip ? expected : 0);
    }
}

TEST(every_slip_on_3x3_is_the_one_that_a_plain_reference_names)
{
    for_all_3x3(check_slips);
}

static void assert_hint_says(ttt_rules rules, const char *moves, const char *words)
{
    ttt_board board = board_after_moves(rules, moves);
    ttt_hint hint;
    ttt_text text = {0};
    ttt_find_hint(shared_engine(), &board, 20000, &hint);
    ttt_say_hint(&text, &board, &hint);
    if (!strstr(ttt_string(&text), words))
        fail_msg("after %s the hint is: %s", moves, ttt_string(&text));
    assert_int_equal(ttt_check_move(&board, hint.reason.square), TTT_OK);
    ttt_text_free(&text);
}

TEST(on_a_large_board_a_hint_tells_a_proof_from_an_estimate)
{
    assert_hint_says(rules_of(15, 15, 5), "113", "looks best. This is an estimate");
    assert_hint_says(rules_of(15, 15, 5), "1 113 15 114 211 115 225 116",
                     "X loses against best play");
    assert_hint_says(rules_of(5, 5, 3), "13 1", "X wins in 2 moves");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_and_distances_agree_with_minimax),
        cmocka_unit_test(every_hint_on_3x3_is_true),
        cmocka_unit_test(a_review_agrees_with_minimax_and_its_punishment_wins),
        cmocka_unit_test(every_slip_on_3x3_is_the_one_that_a_plain_reference_names),
        cmocka_unit_test(on_a_large_board_a_hint_tells_a_proof_from_an_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
