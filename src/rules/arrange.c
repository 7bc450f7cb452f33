/* Decides whether play can reach a given arrangement of marks. */
#include "rules/board.h"
#include "rules/lines.h"

/* With no line on the board, any order of its moves is legal. So a mark can have been the last
 * exactly when it is the last mover's, and taking it back leaves no line. */
ttt_error ttt_board_take_back(ttt_board *board, int square)
{
    if (square < 0 || square >= ttt_area(&board->rules))
        return TTT_OFF_BOARD;
    if (board->filled == 0 || board->marks[square] != ttt_mover(&board->rules, board->filled - 1))
        return TTT_NOT_LAST_MOVE;
    ttt_board before = *board;
    before.marks[square] = TTT_NOBODY;
    before.filled--;
    before.status = TTT_ONGOING;
    if (ttt_squares_in_line(&before).count > 0)
        return TTT_NOT_LAST_MOVE;
    *board = before;
    return TTT_OK;
}

static ttt_error replay_last_move(ttt_board *board, const ttt_squares *in_line)
{
    for (int i = 0; i < in_line->count; i++)
        if (ttt_board_take_back(board, in_line->at[i]) == TTT_OK)
            return ttt_board_play(board, in_line->at[i]);
    return TTT_PLAYED_PAST_END;
}

static ttt_error arrange_with_lead(ttt_board *board, ttt_rules rules, const unsigned char *marks)
{
    ttt_error error = ttt_board_start(board, rules);
    if (error != TTT_OK)
        return error;

    int counts[3] = {0};
    for (int square = 0; square < ttt_area(&rules); square++) {
        if (marks[square] > TTT_O)
            return TTT_BAD_MARK;
        board->marks[square] = marks[square];
        counts[marks[square]]++;
    }
    board->filled = counts[TTT_X] + counts[TTT_O];
    if (counts[rules.lead] != (board->filled + 1) / 2)
        return TTT_MOVED_TWICE;

    ttt_squares in_line = ttt_squares_in_line(board);
    for (int i = 1; i < in_line.count; i++)
        if (marks[in_line.at[i]] != marks[in_line.at[0]])
            return TTT_TWO_WINNERS;
    if (in_line.count > 0)
        return replay_last_move(board, &in_line);
    if (counts[TTT_NOBODY] == 0)
        board->status = TTT_DRAWN;
    return TTT_OK;
}

ttt_error ttt_board_arrange(ttt_board *board, ttt_rules rules, const unsigned char *marks)
{
    bool either_lead = rules.lead == TTT_NOBODY;
    if (either_lead)
        rules.lead = TTT_X;

    ttt_board arranged;
    ttt_error error = arrange_with_lead(&arranged, rules, marks);
    if (error != TTT_OK && either_lead) {
        rules.lead = TTT_O;
        ttt_error as_o = arrange_with_lead(&arranged, rules, marks);
        /* Counts that fit neither lead are the only ones to blame on the counts. */
        if (as_o != TTT_MOVED_TWICE)
            error = as_o;
    }
    if (error == TTT_OK)
        *board = arranged;
    return error;
}
