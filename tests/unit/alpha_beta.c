#include "alpha_beta.h"

#include <string.h>

enum { TABLE_BITS = 18 };

typedef enum { NORMAL, MISERE, MAKER_BREAKER } goal;

static struct {
    int cols, rows, line;
    goal goal;
    uint64_t full;
    int count;
    uint64_t lines[4 * 64];
    struct {
        uint64_t mine, theirs;
        signed char low, high, side; /* side is 0 in an empty slot */
    } table[1 << TABLE_BITS];
} game;

static void prepare(const ttt_rules *rules, goal wanted)
{
    if (game.cols == rules->cols && game.rows == rules->rows && game.line == rules->line &&
        game.goal == wanted)
        return;
    memset(&game, 0, sizeof game);
    game.cols = rules->cols;
    game.rows = rules->rows;
    game.line = rules->line;
    game.goal = wanted;
    static const int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int start = 0; start < game.cols * game.rows; start++) {
        game.full |= (uint64_t)1 << start;
        for (int way = 0; way < 4; way++) {
            uint64_t line = 0;
            int length = 0;
            for (int x = start % game.cols, y = start / game.cols;
                 x < game.cols && y >= 0 && y < game.rows && length < game.line;
                 x += steps[way][0], y += steps[way][1], length++)
                line |= (uint64_t)1 << (y * game.cols + x);
            if (length == game.line)
                game.lines[game.count++] = line;
        }
    }
}

/* `side` is 1 for the side that moves at the root, and -1 for the other. */
static uint64_t completing(uint64_t own, uint64_t open, int side)
{
    uint64_t squares = 0;
    for (int i = 0; i < game.count && (game.goal != MAKER_BREAKER || side > 0); i++) {
        uint64_t lacking = game.lines[i] & ~own;
        squares |= lacking & (lacking - 1) ? 0 : lacking & open;
    }
    return squares;
}

static int search(uint64_t mine, uint64_t theirs, int side, int alpha, int beta)
{
    uint64_t open = game.full & ~(mine | theirs);
    if (!open)
        return 0;
    uint64_t moves = open & ~completing(mine, open, side);
    if (game.goal != MISERE && moves != open)
        return 1;
    if (game.goal != MISERE && completing(theirs, open, -side))
        moves = completing(theirs, open, -side);

    size_t slot = (mine * 0x9E3779B97F4A7C15U + theirs * 0xC2B2AE3D27D4EB4FU) >> (64 - TABLE_BITS);
    bool known = game.table[slot].mine == mine && game.table[slot].theirs == theirs &&
                 game.table[slot].side == side;
    int low = known ? game.table[slot].low : -1;
    int high = known ? game.table[slot].high : 1;
    if (low >= beta || low == high || high <= alpha)
        return low >= beta ? low : high;

    int best = -1;
    for (; moves && best < beta; moves &= moves - 1) {
        int value =
            -search(theirs, mine | (moves & -moves), -side, -beta, best > alpha ? -best : -alpha);
        best = value > best ? value : best;
    }
    game.table[slot].mine = mine;
    game.table[slot].theirs = theirs;
    game.table[slot].side = (signed char)side;
    game.table[slot].low = (signed char)(best > alpha ? best : low);
    game.table[slot].high = (signed char)(best < beta ? best : high);
    return best;
}

static uint64_t marks_of(const ttt_board *board, bool mover)
{
    bool of_lead = (board->filled % 2 == 0) == mover;
    uint64_t marks = 0;
    for (int square = 0; square < game.cols * game.rows; square++)
        if (board->marks[square] && (board->marks[square] == board->rules.lead) == of_lead)
            marks |= (uint64_t)1 << square;
    return marks;
}

ttt_value alpha_beta_value(const ttt_board *board)
{
    prepare(&board->rules, board->rules.misere ? MISERE : NORMAL);
    return (ttt_value)(TTT_DRAW + search(marks_of(board, true), marks_of(board, false), 1, -1, 1));
}

ttt_value alpha_beta_move(const ttt_board *board, int square)
{
    prepare(&board->rules, board->rules.misere ? MISERE : NORMAL);
    uint64_t mine = marks_of(board, true);
    uint64_t move = (uint64_t)1 << square;
    if (completing(mine, move, 1))
        return board->rules.misere ? TTT_LOSS : TTT_WIN;
    return (ttt_value)(TTT_DRAW - search(marks_of(board, false), mine | move, -1, -1, 1));
}

bool alpha_beta_maker_wins(const ttt_board *board)
{
    prepare(&board->rules, MAKER_BREAKER);
    return search(marks_of(board, true), marks_of(board, false), 1, 0, 1) > 0;
}
