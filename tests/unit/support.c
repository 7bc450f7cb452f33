#include "support.h"

#include "rules/lines.h"

#include <stdlib.h>

ttt_rules rules_of(int cols, int rows, int line)
{
    return (ttt_rules){.cols = cols, .rows = rows, .line = line, .lead = TTT_X};
}

void fill_marks(long index, int area, unsigned char *marks)
{
    for (int square = 0; square < area; square++, index /= 3)
        marks[square] = (unsigned char)(index % 3);
}

ttt_board board_of(const char *position)
{
    ttt_board board;
    assert_int_equal(ttt_position_read(&board, position, NULL), TTT_OK);
    return board;
}

ttt_squares moves_of(const char *moves)
{
    ttt_squares squares = {0};
    for (char *rest = NULL; *moves; moves = rest) {
        ttt_squares_add(&squares, (int)strtol(moves, &rest, 10) - 1);
        assert_ptr_not_equal(rest, moves);
    }
    return squares;
}

ttt_board board_after_moves(ttt_rules rules, const char *moves)
{
    ttt_board board = ttt_empty_board(&rules);
    ttt_squares squares = moves_of(moves);
    for (int i = 0; i < squares.count; i++)
        assert_int_equal(ttt_board_play(&board, squares.at[i]), TTT_OK);
    return board;
}

ttt_squares random_game(const ttt_rules *rules, int most, ttt_random *random)
{
    ttt_squares moves = {0};
    for (ttt_board board = ttt_empty_board(rules);
         board.status == TTT_ONGOING && moves.count < most;) {
        ttt_squares open = ttt_free_squares(&board);
        ttt_squares_add(&moves, ttt_random_square(random, &open));
        board = ttt_board_after(&board, moves.at[moves.count - 1]);
    }
    return moves;
}

ttt_board quiet_position(const ttt_rules *rules, int left, ttt_random *random)
{
    ttt_board board = ttt_empty_board(rules);
    for (int tries = 0; tries < 300 && ttt_area(rules) - board.filled > left; tries++) {
        ttt_squares open = ttt_free_squares(&board);
        ttt_board next = ttt_board_after(&board, ttt_random_square(random, &open));
        if (ttt_completing_squares(&next, ttt_board_turn(&board)).count == 0)
            board = next;
    }
    return board;
}

ttt_board random_opening(const ttt_rules *rules, int marks, ttt_random *random)
{
    int cols = rules->cols < 6 ? rules->cols : 6;
    int rows = rules->rows < 6 ? rules->rows : 6;
    ttt_board board = ttt_empty_board(rules);
    while (board.filled < marks) {
        int col = (rules->cols - cols) / 2 + ttt_random_below(random, cols);
        int row = (rules->rows - rows) / 2 + ttt_random_below(random, rows);
        ttt_board next = board;
        if (ttt_board_play(&next, row * rules->cols + col) == TTT_OK)
            board = next.status == TTT_ONGOING ? next : ttt_empty_board(rules);
    }
    return board;
}

ttt_rules random_rules(ttt_random *random)
{
    ttt_rules rules = {0};
    rules.cols = 3 + ttt_random_below(random, 13);
    rules.rows = 3 + ttt_random_below(random, 13);
    rules.line =
        3 + ttt_random_below(random, (rules.cols > rules.rows ? rules.cols : rules.rows) - 2);
    rules.misere = ttt_random_below(random, 4) == 0;
    rules.lead = ttt_random_below(random, 2) ? TTT_X : TTT_O;
    return rules;
}

long for_each_open_position(ttt_rules rules, void (*visit)(const ttt_board *))
{
    long fillings = 1;
    for (int square = 0; square < ttt_area(&rules); square++)
        fillings *= 3;
    long visited = 0;
    for (long index = 0; index < fillings; index++) {
        unsigned char marks[TTT_MAX_SQUARES];
        fill_marks(index, ttt_area(&rules), marks);
        ttt_board board;
        if (ttt_board_arrange(&board, rules, marks) == TTT_OK && board.status == TTT_ONGOING) {
            visit(&board);
            visited++;
        }
    }
    return visited;
}

ttt_engine *shared_engine(void)
{
    static ttt_engine *engine;
    if (!engine)
        engine = ttt_engine_new(TTT_DEFAULT_MEMORY);
    assert_non_null(engine);
    return engine;
}

void add_result(ttt_score *score, ttt_status result)
{
    score->x_wins += result == TTT_X_WON;
    score->o_wins += result == TTT_O_WON;
    score->draws += result == TTT_DRAWN;
}
