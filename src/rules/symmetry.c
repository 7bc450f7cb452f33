#include "rules/symmetry.h"

int ttt_turned(const ttt_rules *rules, int how, int square)
{
    int col = square % rules->cols;
    int row = square / rules->cols;
    col = how & TTT_FLIP_ACROSS ? rules->cols - 1 - col : col;
    row = how & TTT_FLIP_DOWN ? rules->rows - 1 - row : row;
    return how & TTT_TRANSPOSE ? col * rules->cols + row : row * rules->cols + col;
}

/* A corner and the square beside it tell the ways apart. */
int ttt_way_before(const ttt_rules *rules, int then, int whole)
{
    int how = 0;
    while (ttt_turned(rules, then, ttt_turned(rules, how, 0)) != ttt_turned(rules, whole, 0) ||
           ttt_turned(rules, then, ttt_turned(rules, how, 1)) != ttt_turned(rules, whole, 1))
        how++;
    return how;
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
