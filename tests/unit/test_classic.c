#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include <tictactoe/engine.h>

#include "classic/classic.h"
#include "rules/lines.h"
#include "support.h"

static void fill_board(char board[3][3], const unsigned char *marks)
{
    for (int square = 0; square < 9; square++)
        board[square / 3][square % 3] = " XO"[marks[square]];
}

/* The library's verdict on one direction: every line that runs another way is passed over. */
static bool library_sees(const ttt_board *board, int player, int step, int other_step)
{
    ttt_line lines[TTT_MAX_LINES];
    for (int i = ttt_list_lines(&board->rules, lines) - 1; i >= 0; i--) {
        const unsigned char *first = board->marks + lines[i].first;
        int by = lines[i].step;
        if ((by == step || by == other_step) && first[0] == player && first[by] == player &&
            first[by + by] == player)
            return true;
    }
    return false;
}

TEST(the_win_checks_agree_with_the_library_on_every_filling)
{
    for (long index = 0; index < FILLINGS_3X3; index++) {
        ttt_board library = {.rules = rules_of(3, 3, 3)};
        fill_marks(index, 9, library.marks);
        char board[3][3];
        fill_board(board, library.marks);

        bool has_line[3] = {false};
        ttt_squares in_line = ttt_squares_in_line(&library);
        for (int i = 0; i < in_line.count; i++)
            has_line[library.marks[in_line.at[i]]] = true;
        for (int player = 1; player <= 2; player++) {
            assert_int_equal(horizontalWin(board, player), library_sees(&library, player, 1, 1));
            assert_int_equal(verticalWin(board, player), library_sees(&library, player, 3, 3));
            assert_int_equal(diagonalWin(board, player), library_sees(&library, player, 2, 4));
        }
        assert_int_equal(Winner(board), has_line[TTT_X] ? 1 : has_line[TTT_O] ? 2 : 0);
        assert_int_equal(availableSquares(board), ttt_free_squares(&library).count);
        assert_int_equal(isFull(board), ttt_free_squares(&library).count == 0);
    }
}

TEST(the_computer_takes_a_win_before_a_block)
{
    char board[3][3];
    fill_board(board, board_after_moves(rules_of(3, 3, 3), "9 5 8 7 2").marks);
    takeTurn(board, 2, false);
    assert_int_equal(board[0][2], 'O');
    assert_int_equal(Winner(board), 2);
}

/* A bit for each square whose outcome is that of the position: the same value, in as many plies. */
static unsigned best_squares(ttt_engine *engine, const ttt_board *board)
{
    ttt_outcome moves[9];
    ttt_outcome best = ttt_engine_analyze(engine, board, TTT_NO_LIMIT, moves);
    unsigned squares = 0;
    for (int square = 0; square < 9; square++)
        if (moves[square].value == best.value && moves[square].plies == best.plies)
            squares |= 1U << square;
    return squares;
}

/* A bit for each square that the computer changes, over enough turns to show all of `expected`. */
static unsigned squares_played(const ttt_board *library, int player, unsigned expected)
{
    unsigned squares = 0;
    for (int turn = 0; turn < 8 || (turn < 200 && (expected & ~squares) != 0); turn++) {
        char board[3][3];
        fill_board(board, library->marks);
        computerTurn(board, player);
        for (int square = 0; square < 9; square++)
            if (board[square / 3][square % 3] != " XO"[library->marks[square]])
                squares |= 1U << square;
    }
    return squares;
}

TEST(the_computer_plays_every_best_move_and_no_other_in_every_position)
{
    ttt_engine *engine = ttt_engine_new(TTT_DEFAULT_MEMORY);
    assert_non_null(engine);

    /* Each move is announced, so nothing is asserted until the output is back. */
    int output = dup(STDOUT_FILENO);
    int nowhere = open("/dev/null", O_WRONLY);
    assert_true(output >= 0 && nowhere >= 0 && fflush(stdout) == 0);
    assert_true(dup2(nowhere, STDOUT_FILENO) >= 0);

    int positions = 0;
    long wrong_filling = -1;
    for (long index = 0; index < FILLINGS_3X3; index++) {
        unsigned char marks[9];
        fill_marks(index, 9, marks);
        ttt_board board;
        if (ttt_board_arrange(&board, rules_of(3, 3, 3), marks) != TTT_OK ||
            board.status != TTT_ONGOING)
            continue;
        positions++;
        int player = ttt_free_squares(&board).count % 2 == 1 ? 1 : 2;
        unsigned best = best_squares(engine, &board);
        if (squares_played(&board, player, best) != best)
            wrong_filling = index;
    }

    assert_true(fflush(stdout) == 0 && dup2(output, STDOUT_FILENO) >= 0);
    close(output);
    close(nowhere);
    ttt_engine_free(engine);
    assert_int_equal(wrong_filling, -1);
    assert_int_equal(positions, 5478 - 958); /* the legal positions, less the finished ones */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_win_checks_agree_with_the_library_on_every_filling),
        cmocka_unit_test(the_computer_takes_a_win_before_a_block),
        cmocka_unit_test(the_computer_plays_every_best_move_and_no_other_in_every_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
