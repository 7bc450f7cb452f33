#include "rules/game.h"

#include <assert.h>

ttt_board ttt_replay(const ttt_rules *rules, const ttt_squares *moves, int count)
{
    assert(count >= 0 && count <= moves->count);
    ttt_board board = ttt_empty_board(rules);
    for (int i = 0; i < count; i++)
        board = ttt_board_after(&board, moves->at[i]);
    return board;
}

ttt_status ttt_game_status(const ttt_rules *rules, const ttt_squares *moves)
{
    return ttt_replay(rules, moves, moves->count).status;
}
