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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_win_checks_agree_with_the_library_on_every_filling),
        cmocka_unit_test(the_computer_takes_a_win_before_a_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
