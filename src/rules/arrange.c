/* Decides whether play can reach a given arrangement of marks. */
#include "rules/board.h"
#include "rules/lines.h"

/* With no line on the board, any order of its moves is legal. So a finished board is reachable
 * exactly when taking back one of the last mover's marks leaves no line. */
static ttt_error replay_last_move(ttt_board *board, const ttt_squares *in_line)
{
    ttt_mark last_mover = ttt_mover(&board->rules, board->filled - 1);
    for (int i = 0; i < in_line->count; i++) {
        if (board->marks[in_line->at[i]] != last_mover)
            break;
        ttt_board before = *board;
        before.marks[in_line->at[i]] = TTT_NOBODY;
        before.filled--;
        if (ttt_squares_in_line(&before).count == 0) {
            *board = ttt_board_after(&before, in_line->at[i]);
            return TTT_OK;
        }
    }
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
