#include "coach/slip.h"

#include "rules/lines.h"

/* The forks that win: those that leave the opponent no line to complete first. */
static ttt_squares winning_forks(const ttt_board *board)
{
    ttt_squares forks = {0};
    if (board->status != TTT_ONGOING)
        return forks;
    ttt_squares open = ttt_free_squares(board);
    ttt_squares dangers = ttt_completing_squares(board, ttt_other(ttt_board_turn(board)));
    for (int i = 0; i < open.count; i++)
        if (dangers.count == ttt_squares_hold(&dangers, open.at[i]) &&
            ttt_move_tags(board, open.at[i]) & TTT_TAG_FORK)
            ttt_squares_add(&forks, open.at[i]);
    return forks;
}

ttt_slip ttt_name_slip(const ttt_board *board, int played, bool did_harm, ttt_squares *squares)
{
    ttt_mark mover = ttt_board_turn(board);
    squares->count = 0;
    if (board->rules.misere)
        return did_harm ? TTT_OTHER_SLIP : TTT_NO_SLIP;

    *squares = ttt_completing_squares(board, mover);
    if (squares->count > 0)
        return ttt_squares_hold(squares, played) ? TTT_NO_SLIP : TTT_MISSED_WIN;
    *squares = ttt_completing_squares(board, ttt_other(mover));
    if (squares->count == 1 && squares->at[0] != played)
        return TTT_MISSED_BLOCK;
    if (!did_harm)
        return TTT_NO_SLIP;
    *squares = winning_forks(board);
    if (squares->count > 0)
        return TTT_MISSED_FORK;
    ttt_board after = ttt_board_after(board, played);
    *squares = winning_forks(&after);
    return squares->count > 0 ? TTT_ALLOWED_FORK : TTT_OTHER_SLIP;
}
