/* What the solver proves, the checker accepts. An argument multiplies the number of seeded
 * positions. */
#include <stdlib.h>

#include "alpha_beta.h"
#include "certificate/certificate.h"
#include "certify.h"
#include "host/team.h"
#include "proof/engine.h"
#include "support.h"

enum { MEMORY = 1 << 24, LITTLE_MEMORY = 4000 };

static int scale = 1;

static void certify_against_alpha_beta(const ttt_board *board)
{
    ttt_value value = ttt_engine_solve(shared_engine(), board, TTT_NO_LIMIT, NULL);
    assert_int_equal(value, alpha_beta_value(board));
    assert_certified(shared_engine(), board, value, MEMORY);
}

TEST(every_position_of_3x3_is_certified_in_misere_too)
{
    ttt_rules rules = rules_of(3, 3, 3);
    assert_int_equal(for_each_open_position(rules, certify_against_alpha_beta), 4520);
    rules.misere = true;
    assert_int_equal(for_each_open_position(rules, certify_against_alpha_beta), 4520);
}

TEST(empty_boards_are_certified)
{
    static const struct {
        int cols, rows, line;
        ttt_value published;
    } boards[] = {{4, 3, 3, TTT_WIN},  {4, 4, 4, TTT_DRAW},  {5, 5, 4, TTT_DRAW},
                  {6, 5, 4, TTT_WIN},  {4, 7, 4, TTT_DRAW},  {7, 7, 5, TTT_DRAW},
                  {9, 6, 6, TTT_DRAW}, {15, 15, 9, TTT_DRAW}};
    for (int i = 0; i < TTT_COUNT_OF(boards); i++) {
        ttt_rules rules = rules_of(boards[i].cols, boards[i].rows, boards[i].line);
        rules.lead = i % 2 ? TTT_X : TTT_O;
        ttt_board board = ttt_empty_board(&rules);
        assert_int_equal(ttt_engine_solve(shared_engine(), &board, TTT_NO_LIMIT, NULL),
                         boards[i].published);
        assert_certified(shared_engine(), &board, boards[i].published, MEMORY);
    }
}

/* Columns, rows, line, and the least number of marks. */
static const int SHAPES[][4] = {{4, 4, 3, 0},   {4, 4, 4, 3},   {5, 4, 4, 6},   {5, 5, 4, 4},
                                {6, 5, 4, 5},   {8, 4, 4, 6},   {7, 7, 4, 6},   {6, 6, 5, 8},
                                {7, 7, 5, 12},  {8, 8, 5, 22},  {9, 9, 4, 8},   {9, 9, 5, 22},
                                {15, 3, 3, 2},  {10, 10, 8, 4}, {12, 9, 6, 20}, {15, 15, 5, 10},
                                {15, 15, 4, 3}, {15, 15, 10, 6}};

static ttt_board seeded_position(const int shape[4], bool misere, ttt_random *random)
{
    ttt_rules rules = rules_of(shape[0], shape[1], shape[2]);
    rules.lead = ttt_random_below(random, 2) ? TTT_X : TTT_O;
    rules.misere = misere;
    int marks = shape[3] + ttt_random_below(random, 6);
    if (misere)
        return quiet_position(&rules, 5 + ttt_random_below(random, 7), random);
    return ttt_area(&rules) > 81 ? random_opening(&rules, marks, random)
                                 : quiet_position(&rules, ttt_area(&rules) - marks, random);
}

static void certify_seeded(ttt_engine *engine, size_t memory, bool misere, int games, uint64_t seed)
{
    ttt_random random = {seed};
    int seen[TTT_WIN - TTT_LOSS + 1] = {0};
    for (int game = 0; game < games * scale; game++) {
        const int *shape = SHAPES[game % (misere ? 5 : TTT_COUNT_OF(SHAPES))];
        ttt_board board = seeded_position(shape, misere, &random);
        ttt_value value = ttt_engine_solve(engine, &board, 10000, NULL);
        if (value != TTT_UNKNOWN)
            assert_certified(engine, &board, value, memory);
        seen[value - TTT_LOSS]++;
    }
    int least = games * scale / 40;
    assert_true(seen[0] >= least && seen[TTT_DRAW - TTT_LOSS] >= least &&
                seen[TTT_WIN - TTT_LOSS] >= least);
}

TEST(seeded_positions_on_many_boards_are_certified)
{
    certify_seeded(shared_engine(), MEMORY, false, 540, 1);
    certify_seeded(shared_engine(), MEMORY, true, 200, 2);
}

TEST(so_are_the_proofs_of_the_large_search_on_small_boards)
{
    shared_engine()->prover.always_large = true;
    certify_seeded(shared_engine(), MEMORY, false, 270, 3);
    shared_engine()->prover.always_large = false;
}

TEST(tables_that_lose_nearly_everything_only_make_it_longer)
{
    ttt_engine *engine = ttt_engine_new(LITTLE_MEMORY);
    assert_non_null(engine);
    certify_seeded(engine, LITTLE_MEMORY, false, 270, 4);
    certify_seeded(engine, LITTLE_MEMORY, true, 80, 5);
    ttt_engine_free(engine);
}

/* Each needs more nodes than one thread tries alone. */
TEST(what_a_team_proves_is_certified)
{
    static const struct {
        int cols, rows, line;
        bool misere;
        const char *moves;
    } positions[] = {{9, 6, 5, false, ""},
                     {8, 4, 4, false, "12"},
                     {4, 4, 4, true, ""},
                     {15, 15, 5, false, "113 130 127 98"}};
    for (int i = 0; i < TTT_COUNT_OF(positions); i++) {
        ttt_rules rules = rules_of(positions[i].cols, positions[i].rows, positions[i].line);
        rules.misere = positions[i].misere;
        ttt_board board = board_after_moves(rules, positions[i].moves);
        ttt_value value = solve_in_team(shared_engine(), &board, 2 + i % 2, NULL);
        assert_true(ttt_engine_nodes(shared_engine()) > 100000);
        assert_certified(shared_engine(), &board, value, MEMORY);
    }
}

static bool refuse_text(void *calls, const char *bytes, size_t count)
{
    (void)bytes, (void)count;
    ++*(int *)calls;
    return false;
}

static bool drop_text(void *context, const char *bytes, size_t count)
{
    (void)context, (void)bytes, (void)count;
    return true;
}

static bool always(void *context, uint64_t nodes)
{
    (void)context, (void)nodes;
    return true;
}

TEST(the_writer_says_why_it_gave_up)
{
    ttt_engine *engine = shared_engine();
    ttt_board board = board_after_moves(rules_of(7, 4, 4), "");
    int calls = 0;
    ttt_engine_solve(engine, &board, TTT_NO_LIMIT, NULL);
    assert_int_equal(ttt_write_certificate(engine, &board, TTT_DRAW, MEMORY, refuse_text, &calls),
                     TTT_CERTIFICATE_REFUSED);
    assert_int_equal(calls, 1);
    assert_int_equal(ttt_write_certificate(engine, &board, TTT_WIN, MEMORY, drop_text, NULL),
                     TTT_CERTIFICATE_UNFOUNDED);
    ttt_engine_set_interrupt(engine, always, NULL);
    assert_int_equal(ttt_write_certificate(engine, &board, TTT_DRAW, MEMORY, drop_text, NULL),
                     TTT_CERTIFICATE_INTERRUPTED);
    ttt_engine_set_interrupt(engine, NULL, NULL);
}

int main(int argc, char **argv)
{
    scale = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_of_3x3_is_certified_in_misere_too),
        cmocka_unit_test(empty_boards_are_certified),
        cmocka_unit_test(seeded_positions_on_many_boards_are_certified),
        cmocka_unit_test(so_are_the_proofs_of_the_large_search_on_small_boards),
        cmocka_unit_test(tables_that_lose_nearly_everything_only_make_it_longer),
        cmocka_unit_test(what_a_team_proves_is_certified),
        cmocka_unit_test(the_writer_says_why_it_gave_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
