#include "plain_checker.h"

typedef struct {
    ttt_board board;
    int area;
    ttt_mark winner, loser;
    plain_adviser *adviser;
    void *context;
    int count;
    unsigned char moves[TTT_MAX_SQUARES];
    int last_win; /* the square to look at first: most defences leave it open */
} walk;

static int run_from(const ttt_board *board, int square, int across, int down, ttt_mark mark)
{
    int cols = board->rules.cols;
    int length = 0;
    for (int col = square % cols + across, row = square / cols + down;
         col >= 0 && col < cols && row >= 0 && row < board->rules.rows &&
         board->marks[row * cols + col] == mark;
         col += across, row += down)
        length++;
    return length;
}

static bool completes(const ttt_board *board, int square, ttt_mark mark)
{
    static const int ways[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4 && board->marks[square] == TTT_NOBODY; i++) {
        int ahead = run_from(board, square, ways[i][0], ways[i][1], mark);
        int behind = run_from(board, square, -ways[i][0], -ways[i][1], mark);
        if (behind + 1 + ahead >= board->rules.line)
            return true;
    }
    return false;
}

static plain_verdict attack(walk *w);
static plain_verdict defend(walk *w);

static plain_verdict after(walk *w, int square, ttt_mark mark)
{
    w->board.marks[square] = (unsigned char)mark;
    w->moves[w->count++] = (unsigned char)square;
    plain_verdict verdict = mark == w->winner ? defend(w) : attack(w);
    w->count--;
    w->board.marks[square] = TTT_NOBODY;
    return verdict;
}

static plain_verdict attack(walk *w)
{
    for (int i = 0; i < w->area; i++) {
        int square = (w->last_win + i) % w->area;
        if (completes(&w->board, square, w->winner)) {
            w->last_win = square;
            return PLAIN_CONFIRMED;
        }
    }
    int square = w->adviser(w->context, w->moves, w->count);
    if (square == PLAIN_GIVE_UP)
        return PLAIN_UNFINISHED;
    if (square < 0 || square >= w->area || w->board.marks[square] != TTT_NOBODY)
        return PLAIN_REFUTED;
    return after(w, square, w->winner);
}

static plain_verdict defend(walk *w)
{
    plain_verdict verdict = PLAIN_REFUTED; /* by a full board */
    for (int square = 0; square < w->area; square++) {
        if (w->board.marks[square] != TTT_NOBODY)
            continue;
        verdict =
            completes(&w->board, square, w->loser) ? PLAIN_REFUTED : after(w, square, w->loser);
        if (verdict != PLAIN_CONFIRMED)
            break;
    }
    return verdict;
}

plain_verdict plain_check_win(const ttt_board *board, bool winner_moves, plain_adviser *adviser,
                              void *context)
{
    bool x_moves = (board->filled % 2 == 0) == (board->rules.lead == TTT_X);
    walk w = {.board = *board,
              .area = board->rules.cols * board->rules.rows,
              .winner = x_moves == winner_moves ? TTT_X : TTT_O,
              .loser = x_moves == winner_moves ? TTT_O : TTT_X,
              .adviser = adviser,
              .context = context};
    return winner_moves ? attack(&w) : defend(&w);
}
