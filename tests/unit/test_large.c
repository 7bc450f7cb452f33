/* The solver for large boards, against the solver for small ones. An argument multiplies
 * the number of seeded positions. */
#include <stdlib.h>

#include "alpha_beta.h"
#include "formats/buffer.h"
#include "play/opinion.h"
#include "proof/analysis.h"
#include "proof/bounds.h"
#include "proof/vcf.h"
#include "reference.h"
#include "rules/lines.h"
#include "support.h"

static int scale = 1;

/* Both always use the large search. The shared engine, their judge, never does on these boards. */
static ttt_engine *large_engine, *tiny_engine;

/* Columns, rows, line, and the least number of marks. */
typedef int shape[4];

static ttt_board middle_game(const shape of, ttt_random *random)
{
    ttt_rules rules = rules_of(of[0], of[1], of[2]);
    rules.lead = ttt_random_below(random, 2) ? TTT_X : TTT_O;
    int marks = of[3] + ttt_random_below(random, 6);
    return ttt_area(&rules) > 81 ? random_opening(&rules, marks, random)
                                 : quiet_position(&rules, ttt_area(&rules) - marks, random);
}

static void expect(bool holds, const ttt_board *board, const char *claim)
{
    char position[TTT_POSITION_SIZE];
    if (!holds)
        fail_msg("%s, line %d, mark %d to move: not true that %s",
                 ttt_position_write(board, position), board->rules.line, ttt_board_turn(board),
                 claim);
}

static bool is_decisive(ttt_value value)
{
    return value == TTT_WIN || value == TTT_LOSS;
}

/* ---- The two solvers ---- */

static ttt_value small_solvers_value(const ttt_board *board)
{
    assert_true(ttt_fits_bitboard(board));
    return ttt_engine_solve(shared_engine(), board, TTT_NO_LIMIT, NULL);
}

static ttt_value small_solvers_move(const ttt_board *board, int square)
{
    assert_int_equal(ttt_check_move(board, square), TTT_OK);
    ttt_board next = ttt_board_after(board, square);
    if (next.status != TTT_ONGOING)
        return reference_has_line(&next.rules, next.marks, ttt_board_turn(board)) ? TTT_WIN
                                                                                  : TTT_DRAW;
    ttt_value value = small_solvers_value(&next);
    return value == TTT_WIN ? TTT_LOSS : value == TTT_LOSS ? TTT_WIN : value;
}

static const shape SMALL_SHAPES[] = {{4, 4, 3, 0},  {4, 4, 4, 2},  {5, 5, 4, 5},  {6, 5, 4, 7},
                                     {8, 4, 4, 8},  {6, 6, 4, 10}, {7, 7, 4, 16}, {6, 6, 5, 12},
                                     {7, 7, 5, 20}, {8, 8, 5, 30}, {8, 8, 6, 34}, {4, 4, 4, 7}};

TEST(both_solvers_agree_with_each_shortcut_off_and_a_tiny_table)
{
    static const unsigned off[] = {
        0, 1U << TTT_SYMMETRY, 1U << TTT_CHAINS, 1U << TTT_ZONES, 1U << TTT_PAIRING, ~0U};
    ttt_random random = {2};
    int seen[TTT_COUNT_OF(off) + 1][TTT_WIN - TTT_LOSS + 1] = {0};
    for (int game = 0; game < 240 * scale; game++) {
        ttt_board board = middle_game(SMALL_SHAPES[game % TTT_COUNT_OF(SMALL_SHAPES)], &random);
        ttt_value expected = small_solvers_value(&board);
        for (int way = 0; way <= TTT_COUNT_OF(off); way++) {
            ttt_engine *engine = way < TTT_COUNT_OF(off) ? large_engine : tiny_engine;
            int best = TTT_NO_SQUARE;
            engine->prover.without = off[way % TTT_COUNT_OF(off)];
            ttt_value value = ttt_engine_solve(engine, &board, 3000, &best);
            engine->prover.without = 0;
            if (value == TTT_UNKNOWN)
                continue;
            expect(value == expected, &board, "both solvers find one value");
            expect(small_solvers_move(&board, best) == value, &board, "the best move keeps it");
            seen[way][value - TTT_LOSS]++;
        }
    }
    for (int way = 0; way <= TTT_COUNT_OF(off); way++)
        assert_true(seen[way][TTT_WIN - TTT_LOSS] > 30 * scale &&
                    seen[way][TTT_DRAW - TTT_LOSS] > 5 * scale && seen[way][0] > 2 * scale);
}

/* All the moves and both attackers share one table here, and openings have symmetries. */
TEST(both_solvers_agree_on_every_move)
{
    static const shape shapes[] = {{3, 3, 3, 0}, {4, 3, 3, 0}, {5, 3, 3, 0}, {5, 5, 4, 8}};
    ttt_random random = {3};
    int compared = 0;
    for (int game = 0; game < 80 * scale; game++) {
        ttt_board board = middle_game(shapes[game % TTT_COUNT_OF(shapes)], &random);
        ttt_bounds bounds;
        ttt_budget_start(&large_engine->budget, 20000);
        ttt_bounds_start(&bounds, large_engine, &board);
        ttt_value_moves(&bounds, TTT_NO_LIMIT);
        ttt_squares open = ttt_free_squares(&board);
        for (int i = 0; i < open.count; i++) {
            ttt_range range = bounds.moves[open.at[i]];
            ttt_value value = small_solvers_move(&board, open.at[i]);
            expect(range.low <= value && value <= range.high, &board, "each move is in its range");
            compared += range.low == range.high;
        }
    }
    assert_true(compared > 400 * scale);
}

static bool attacker_wins(const ttt_board *board, ttt_mark attacker)
{
    if (reference_has_line(&board->rules, board->marks, ttt_other(attacker)))
        return false;
    ttt_bounds bounds;
    ttt_budget_start(&shared_engine()->budget, TTT_NO_LIMIT);
    ttt_bounds_start(&bounds, shared_engine(), board);
    ttt_win_query query = {attacker != ttt_board_turn(board), 0, NULL};
    return ttt_ask_solver(shared_engine(), board, query).answer == TTT_CAN_WIN;
}

TEST(a_symmetry_of_the_empty_board_is_not_used_once_it_is_broken)
{
    static const int shapes[][3] = {{3, 3, 3}, {4, 3, 3}, {5, 3, 3}, {4, 4, 3}};
    ttt_random random = {8};
    int compared = 0;
    for (int game = 0; game < 600 * scale; game++) {
        const int *of = shapes[game % TTT_COUNT_OF(shapes)];
        const ttt_board empty = board_after_moves(rules_of(of[0], of[1], of[2]), "");
        ttt_squares moves = random_game(&empty.rules, 1 + game % 3, &random);
        ttt_board board = empty;
        for (int i = 0; i < moves.count; i++)
            board = ttt_board_after(&board, moves.at[i]);
        ttt_bounds bounds;
        ttt_budget_start(&large_engine->budget, 20000);
        large_engine->prover.without = 1U << TTT_CHAINS;
        ttt_bounds_start(&bounds, large_engine, &empty);
        for (int side = 0; side < 2; side++) {
            ttt_win_query query = {side, moves.count, moves.at};
            ttt_proof_status answer = ttt_ask_solver(large_engine, &empty, query).answer;
            bool wins = attacker_wins(&board, side ? TTT_O : TTT_X);
            expect(answer != (wins ? TTT_CANNOT_WIN : TTT_CAN_WIN), &board, "both agree");
            compared += answer != TTT_UNDECIDED;
        }
        large_engine->prover.without = 0;
    }
    assert_true(compared > 900 * scale);
}

TEST(other_work_in_the_middle_of_a_proof_changes_no_answer)
{
    static const shape of = {6, 5, 4, 9};
    const ttt_board small = board_after_moves(rules_of(4, 3, 3), "");
    ttt_random random = {10};
    int compared = 0;
    for (int game = 0; game < 60 * scale; game++) {
        ttt_engine *engine = game % 2 ? large_engine : shared_engine();
        const ttt_board board = middle_game(of, &random);
        const ttt_board other = random_opening(&(ttt_rules){15, 15, 5, false, TTT_X}, 6, &random);
        ttt_value expected = small_solvers_value(&board);
        ttt_bounds bounds;
        ttt_budget_start(&engine->budget, TTT_NO_LIMIT);
        ttt_bounds_start(&bounds, engine, &board);
        ttt_value_whole(&bounds, (uint64_t)game % 5);
        ttt_squares moves = ttt_free_squares(&other);
        if (game % 3 == 0)
            ttt_form_opinion(engine, &other, 2000, &moves);
        else if (game % 3 == 1)
            ttt_bounds_start(&(ttt_bounds){0}, engine, &other);
        else
            ttt_analyze_exactly(engine, &small, (ttt_outcome[12]){0});
        ttt_value_whole(&bounds, 20000);
        ttt_value value = ttt_proved_value(bounds.whole);
        expect(value == expected || value == TTT_UNKNOWN, &board, "the value is the same");
        compared += value == expected;
    }
    assert_true(compared > 50 * scale);
}

TEST(without_chains_a_win_by_fours_is_searched_move_by_move)
{
    ttt_board board = board_after_moves(rules_of(7, 7, 4), "24 1 25 7");
    for (unsigned off = 0; off < 2; off++) {
        large_engine->prover.without = off << TTT_CHAINS;
        ttt_value value = ttt_engine_solve(large_engine, &board, TTT_NO_LIMIT, NULL);
        large_engine->prover.without = 0;
        assert_int_equal(value, TTT_WIN);
        assert_int_equal(large_engine->prover.table.filled > 1, off);
    }
}

/* Without pairings a draw is all quiet moves, and the proof numbers grow as high as they can go. */
TEST(the_search_stops_only_for_an_answer_or_the_budget)
{
    ttt_board board = board_after_moves(rules_of(4, 4, 4), "");
    ttt_bounds bounds;
    ttt_budget_start(&large_engine->budget, 150000);
    large_engine->prover.without = 1U << TTT_PAIRING;
    ttt_bounds_start(&bounds, large_engine, &board);
    ttt_win_result found = ttt_ask_solver(large_engine, &board, (ttt_win_query){1, 0, NULL});
    large_engine->prover.without = 0;
    assert_true(found.answer == TTT_CANNOT_WIN || ttt_budget_spent(&large_engine->budget));
}

/* The search lets a side pass, so `filled` is set only to say whose turn it is. */
static ttt_board position_of(const ttt_board *start, const ttt_large_key *key)
{
    ttt_board board = *start;
    for (int square = 0; square < ttt_area(&board.rules); square++)
        for (int side = 0; side < 2; side++)
            if (ttt_has(&key->marks[side], square))
                board.marks[square] = (unsigned char)(side ? TTT_O : TTT_X);
    board.filled += ttt_side_of(ttt_board_turn(start)) != (int)(key->kind - 1) % 2;
    return board;
}

/* Returns how many squares outside a zone were tried. */
static int check_entry(const ttt_board *start, const ttt_large_entry *entry)
{
    ttt_board board = position_of(start, &entry->key);
    ttt_mark attacker = entry->key.kind > 2 ? TTT_O : TTT_X;
    bool proved = entry->node.numbers[0] == 0;
    expect(attacker_wins(&board, attacker) == proved, &board, "a settled entry is right");
    ttt_squares open = ttt_free_squares(&board);
    int tried = 0;
    for (int i = 0; proved && i < open.count; i++) {
        if (ttt_has(&entry->node.squares, open.at[i]))
            continue;
        ttt_board more = board;
        more.marks[open.at[i]] = (unsigned char)ttt_other(attacker);
        expect(attacker_wins(&more, attacker), &more, "a mark outside the zone changes nothing");
        tried++;
    }
    return tried;
}

/* A wrong zone seldom changes a game's value, so the table's entries are checked one by one. */
TEST(a_stored_win_survives_any_mark_outside_its_zone)
{
    static const shape shapes[] = {
        {5, 5, 4, 4}, {6, 5, 4, 6}, {8, 4, 4, 7}, {6, 6, 4, 10}, {7, 7, 5, 16}};
    const ttt_table *table = &large_engine->prover.table;
    ttt_random random = {4};
    int tried = 0;
    for (int game = 0; game < 1500 * scale; game++) {
        ttt_board board = middle_game(shapes[game % TTT_COUNT_OF(shapes)], &random);
        /* Without chains every threat counts as a quiet move, which is otherwise rare. */
        large_engine->prover.without = game % 3 ? 0 : 1U << TTT_CHAINS;
        ttt_engine_solve(large_engine, &board, 600, NULL);
        large_engine->prover.without = 0;
        for (size_t i = 0, seen = 0; seen < table->filled; i++) {
            const ttt_large_entry *entry = (const ttt_large_entry *)table->entries + i;
            seen += entry->key.kind != 0;
            if (entry->key.kind != 0 && !(entry->node.numbers[0] && entry->node.numbers[1]))
                tried += check_entry(&board, entry);
        }
    }
    assert_true(tried > 5000 * scale);
}

TEST(a_mark_outside_the_second_order_zone_lets_no_other_move_make_a_four)
{
    static const shape shapes[] = {{6, 6, 4, 8}, {7, 7, 4, 10}, {8, 8, 5, 24}};
    ttt_patterns *patterns = &large_engine->patterns;
    ttt_budget *budget = &large_engine->budget;
    ttt_random random = {9};
    int chains = 0;
    for (int game = 0; game < 900 * scale; game++) {
        ttt_board board = middle_game(shapes[game % TTT_COUNT_OF(shapes)], &random);
        ttt_mark defender = ttt_board_turn(&board);
        ttt_patterns_load(patterns, &board);
        ttt_budget_start(budget, TTT_NO_LIMIT);
        ttt_square_set zone = patterns->now->free_squares;
        if (ttt_any(&patterns->now->threats[!ttt_side_of(defender)].forks) ||
            !ttt_keep_defences(patterns, ttt_side_of(defender), 40, budget, &zone))
            continue;
        chains++;
        ttt_square_set moves = ttt_without(&patterns->now->free_squares, &zone);
        ttt_add_second_order_zone(patterns, ttt_side_of(defender), 40, budget, &zone);
        ttt_square_set outside = ttt_without(&patterns->now->free_squares, &zone);
        for (int mark; (mark = ttt_take_first(&outside)) != TTT_NO_SQUARE;) {
            ttt_square_set left = moves;
            for (int move; (move = ttt_take_first(&left)) != TTT_NO_SQUARE;) {
                ttt_board more = board;
                more.marks[mark] = more.marks[move] = (unsigned char)defender;
                expect(ttt_completing_squares(&more, defender).count == 0, &more, "it is no four");
            }
        }
    }
    assert_true(chains > 50 * scale);
}

TEST(keys_with_one_hash_are_told_apart)
{
    ttt_table *table = &large_engine->prover.table;
    ttt_table_clear(table, TTT_LARGE_ENTRIES);
    ttt_large_entry entry = {.key.kind = 1};
    ttt_large_store(table, &entry);
    assert_true(ttt_large_find(table, &entry));
    assert_false(ttt_large_find(table, &(ttt_large_entry){.key.kind = 2}));
    for (int mark = 0; mark < 2 * TTT_MAX_SQUARES; mark++) {
        ttt_large_entry other = entry;
        ttt_put(&other.key.marks[mark % 2], mark / 2, true);
        assert_false(ttt_large_find(table, &other));
    }
}

/* Asked for each key straight after storing it, and again at the end. Returns how many are left. */
static uint32_t fill_table(ttt_table *table, ttt_entry_form form, uint32_t count)
{
    ttt_table_clear(table, form);
    uint32_t kept = 0;
    for (uint32_t step = 0; step < 2 * count; step++) {
        bool storing = step < count;
        uint32_t id = step % count + 1;
        uint32_t found = 0;
        if (form == TTT_LARGE_ENTRIES) {
            ttt_large_entry entry = {.key = {.hash = id * 0x9E3779B9U, .kind = 1}, .work = id};
            if (storing)
                ttt_large_store(table, &entry);
            entry.work = 0;
            found = ttt_large_find(table, &entry) ? entry.work : 0;
        } else {
            if (storing)
                ttt_table_store(table, &(ttt_entry){.key = {id}, .kind = 1, .work = id});
            ttt_entry entry = {.key = {id}, .kind = 1};
            found = ttt_table_find(table, &entry) ? entry.work : 0;
        }
        assert_true(found == id || (found == 0 && !storing));
        kept += found && !storing;
    }
    assert_int_equal(kept, table->filled);
    return kept;
}

TEST(one_table_takes_either_form_of_entry_and_grows_within_its_memory)
{
    static const size_t memories[] = {0, 100000, 10000000};
    for (int i = 0; i < TTT_COUNT_OF(memories); i++) {
        ttt_table table;
        assert_true(ttt_table_open(&table, memories[i]));
        for (int turn = 0; turn < 3; turn++) {
            uint32_t kept =
                fill_table(&table, turn % 2 ? TTT_LARGE_ENTRIES : TTT_BITBOARD_ENTRIES, 5000);
            assert_true(i == 2 ? kept > 4000 : kept < 5000);
            assert_true(i == 0 || table.allocated <= memories[i]);
        }
        ttt_table_close(&table);
    }
}

/* ---- Pairings ---- */

static bool is_paired_off(const ttt_board *board, ttt_mark maker)
{
    static ttt_large_lines lines;
    ttt_square_set marks[3] = {{{0}}};
    for (int square = 0; square < ttt_area(&board->rules); square++)
        ttt_put(&marks[board->marks[square]], square, true);
    ttt_board empty = ttt_empty_board(&board->rules);
    ttt_list_live_lines(&empty, maker, &lines);
    bool paired =
        ttt_large_pair_off(&lines, &marks[ttt_other(maker)], &marks[TTT_NOBODY], 1, NULL) == 0;
    /* It is all one whether the blocking marks came before the list was made, or after. */
    ttt_list_live_lines(board, maker, &lines);
    assert_int_equal(
        ttt_large_pair_off(&lines, &(ttt_square_set){{0}}, &marks[TTT_NOBODY], 1, NULL) == 0,
        paired);
    return paired;
}

TEST(a_pairing_blocks_every_line_even_if_the_maker_moves_first)
{
    static const int shapes[][3] = {{4, 4, 4}, {5, 5, 4}, {6, 5, 4},
                                    {6, 6, 5}, {9, 9, 5}, {12, 12, 6}};
    ttt_random random = {5};
    int paired = 0;
    int lost = 0;
    for (int game = 0; game < 600 * scale; game++) {
        const int *of = shapes[game % TTT_COUNT_OF(shapes)];
        ttt_rules rules = rules_of(of[0], of[1], of[2]);
        ttt_board board = quiet_position(&rules, 10 + game % 5, &random);
        if (alpha_beta_live_squares(&board) > 14)
            continue;
        bool maker_wins = alpha_beta_maker_wins(&board);
        bool blocks = is_paired_off(&board, ttt_board_turn(&board));
        expect(!blocks || !maker_wins, &board, "the pairing blocks every line");
        paired += blocks;
        lost += maker_wins;
    }
    assert_true(paired > 100 * scale && lost > 30 * scale);
}

TEST(long_lines_on_large_boards_are_draws)
{
    static const int boards[][2] = {{9, 9}, {12, 10}, {15, 12}};
    for (int i = 0; i < TTT_COUNT_OF(boards); i++) {
        ttt_board board = board_after_moves(rules_of(boards[i][0], boards[i][0], boards[i][1]), "");
        assert_int_equal(ttt_engine_solve(shared_engine(), &board, 100000, NULL), TTT_DRAW);
    }
}

/* ---- Principal variations ---- */

static void check_pv(ttt_engine *engine, const ttt_board *board, int seen[TTT_WIN - TTT_LOSS + 1])
{
    int best = TTT_NO_SQUARE;
    ttt_value value = ttt_engine_solve(engine, board, 4000, &best);
    if (!is_decisive(value))
        return;
    ttt_squares pv;
    engine->budget.limit = TTT_NO_LIMIT;
    expect(ttt_find_pv(engine, board, value, best, &pv), board, "there is a pv");
    assert_int_equal(pv.at[0], best);
    ttt_board end = *board;
    for (int i = 0; i < pv.count; i++)
        assert_int_equal(ttt_board_play(&end, pv.at[i]), TTT_OK);
    bool x_wins = (ttt_board_turn(board) == TTT_X) == (value == TTT_WIN);
    expect(end.status == (x_wins ? TTT_X_WON : TTT_O_WON), board, "the pv ends in the win");
    seen[value - TTT_LOSS]++;
}

TEST(a_pv_is_legal_and_ends_in_the_proved_win)
{
    static const shape shapes[] = {{4, 4, 3, 1}, {6, 5, 4, 6},  {7, 7, 4, 8},
                                   {9, 9, 4, 6}, {9, 9, 5, 24}, {15, 15, 5, 12}};
    enum { ENGINES = 3 };
    ttt_engine *const engines[ENGINES] = {shared_engine(), large_engine, tiny_engine};
    ttt_random random = {6};
    for (int i = 0; i < ENGINES; i++) {
        int seen[TTT_WIN - TTT_LOSS + 1] = {0};
        for (int game = 0; game < 120 * scale; game++) {
            ttt_board board = middle_game(shapes[game % TTT_COUNT_OF(shapes)], &random);
            check_pv(engines[i], &board, seen);
        }
        assert_true(seen[TTT_WIN - TTT_LOSS] > 30 * scale && seen[0] > 3 * scale);
    }
}

/* Breaker's game is far harder here than the real one. */
TEST(a_pv_takes_no_more_than_a_few_times_its_proof)
{
    ttt_board board = board_of("..XO...../O.OX...../.....X.../OO..X..../.X..XO.../XO..X..../"
                               "...X.O.../X..O...../.........");
    int best = TTT_NO_SQUARE;
    ttt_value value = ttt_engine_solve(shared_engine(), &board, TTT_NO_LIMIT, &best);
    uint64_t proof = ttt_engine_nodes(shared_engine());
    ttt_squares pv;
    assert_true(ttt_find_pv(shared_engine(), &board, value, best, &pv));
    assert_in_range(ttt_engine_nodes(shared_engine()), proof + 1, 10 * proof);
}

TEST(a_misere_pv_ends_with_the_losers_line)
{
    ttt_random random = {7};
    int seen[TTT_WIN - TTT_LOSS + 1] = {0};
    for (int game = 0; game < 200 * scale; game++) {
        ttt_rules rules = rules_of(4 + game % 2, 4, 3);
        rules.misere = true;
        ttt_board board = quiet_position(&rules, 7 + game % 5, &random);
        check_pv(shared_engine(), &board, seen);
    }
    assert_true(seen[TTT_WIN - TTT_LOSS] > 10 * scale && seen[0] > 10 * scale);
}

int main(int argc, char **argv)
{
    scale = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    large_engine = ttt_engine_new(TTT_DEFAULT_MEMORY);
    tiny_engine = ttt_engine_new(4000);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_solvers_agree_with_each_shortcut_off_and_a_tiny_table),
        cmocka_unit_test(both_solvers_agree_on_every_move),
        cmocka_unit_test(a_symmetry_of_the_empty_board_is_not_used_once_it_is_broken),
        cmocka_unit_test(other_work_in_the_middle_of_a_proof_changes_no_answer),
        cmocka_unit_test(without_chains_a_win_by_fours_is_searched_move_by_move),
        cmocka_unit_test(the_search_stops_only_for_an_answer_or_the_budget),
        cmocka_unit_test(a_stored_win_survives_any_mark_outside_its_zone),
        cmocka_unit_test(a_mark_outside_the_second_order_zone_lets_no_other_move_make_a_four),
        cmocka_unit_test(keys_with_one_hash_are_told_apart),
        cmocka_unit_test(one_table_takes_either_form_of_entry_and_grows_within_its_memory),
        cmocka_unit_test(a_pairing_blocks_every_line_even_if_the_maker_moves_first),
        cmocka_unit_test(long_lines_on_large_boards_are_draws),
        cmocka_unit_test(a_pv_is_legal_and_ends_in_the_proved_win),
        cmocka_unit_test(a_pv_takes_no_more_than_a_few_times_its_proof),
        cmocka_unit_test(a_misere_pv_ends_with_the_losers_line),
    };
    int failed = 1;
    if (large_engine && tiny_engine) {
        large_engine->prover.always_large = tiny_engine->prover.always_large = true;
        failed = cmocka_run_group_tests(tests, NULL, NULL);
    }
    ttt_engine_free(large_engine);
    ttt_engine_free(tiny_engine);
    return failed;
}
