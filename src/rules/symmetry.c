#include "rules/symmetry.h"

int ttt_turned(const ttt_rules *rules, int how, int square)
{
    int col = square % rules->cols;
    int row = square / rules->cols;
    col = how & TTT_FLIP_ACROSS ? rules->cols - 1 - col : col;
    row = how & TTT_FLIP_DOWN ? rules->rows - 1 - row : row;
    return how & TTT_TRANSPOSE ? col * rules->cols + row : row * rules->cols + col;
}

bool ttt_is_symmetry(const ttt_board *board, int how)
{
    if (how & TTT_TRANSPOSE && board->rules.cols != board->rules.rows)
        return false;
    for (int square = 0; square < ttt_area(&board->rules); square++)
        if (board->marks[square] != board->marks[ttt_turned(&board->rules, how, square)])
            return false;
    return true;
}
