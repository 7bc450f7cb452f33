#include "reference.h"

#include <string.h>

enum { MOST_FILLINGS = 531441, END = 50 };

bool reference_has_line(const ttt_rules *rules, const unsigned char *marks, ttt_mark mark)
{
    for (int start = 0; start < rules->cols * rules->rows; start++) {
        for (int direction = 5; direction < 9; direction++) {
            int x = start % rules->cols;
            int y = start / rules->cols;
            int run = 0;
            for (;
                 x >= 0 && x < rules->cols && y < rules->rows && marks[y * rules->cols + x] == mark;
                 x += direction % 3 - 1, y += direction / 3 - 1)
                run++;
            if (run >= rules->line)
                return true;
        }
    }
    return false;
}

/* Every position that play reaches under the rules last asked about. A score is for the side to
 * move: END less the plies for a win, and the negative of that for a loss. */
static struct {
    ttt_rules rules;
    struct {
        bool reached;
        int status, score;
    } at[MOST_FILLINGS];
} tree;

static int index_of(const unsigned char *marks)
{
    int index = 0;
    for (int square = 0; square < tree.rules.cols * tree.rules.rows; square++)
        index = 3 * index + marks[square];
    return index;
}

static int one_ply_earlier(int score)
{
    return score > 0 ? 1 - score : score < 0 ? -1 - score : 0;
}

static int walk(unsigned char *marks, ttt_mark turn)
{
    int index = index_of(marks);
    if (tree.at[index].reached)
        return tree.at[index].score;

    ttt_mark last = turn == TTT_X ? TTT_O : TTT_X;
    int status = TTT_DRAWN;
    int best = 0;
    if (reference_has_line(&tree.rules, marks, last)) {
        status = (tree.rules.misere ? turn : last) == TTT_X ? TTT_X_WON : TTT_O_WON;
        best = tree.rules.misere ? END : -END;
    } else {
        for (int square = 0; square < tree.rules.cols * tree.rules.rows; square++) {
            if (marks[square])
                continue;
            marks[square] = (unsigned char)turn;
            int score = one_ply_earlier(walk(marks, last));
            marks[square] = 0;
            best = status != TTT_ONGOING || score > best ? score : best;
            status = TTT_ONGOING;
        }
    }
    tree.at[index].reached = true;
    tree.at[index].status = status;
    return tree.at[index].score = best;
}

static void grow_tree(const ttt_rules *rules)
{
    const ttt_rules *have = &tree.rules;
    if (have->cols == rules->cols && have->rows == rules->rows && have->line == rules->line &&
        have->misere == rules->misere && have->lead == rules->lead)
        return;
    memset(&tree, 0, sizeof tree);
    tree.rules = *rules;
    unsigned char marks[TTT_MAX_SQUARES] = {0};
    walk(marks, rules->lead);
}

int reference_status(const ttt_rules *rules, const unsigned char *marks)
{
    grow_tree(rules);
    return tree.at[index_of(marks)].reached ? tree.at[index_of(marks)].status : -1;
}

static ttt_outcome outcome_of(int score)
{
    if (score == 0)
        return (ttt_outcome){TTT_DRAW, 0};
    return score > 0 ? (ttt_outcome){TTT_WIN, END - score} : (ttt_outcome){TTT_LOSS, END + score};
}

ttt_outcome reference_move(const ttt_board *board, int square)
{
    grow_tree(&board->rules);
    ttt_board after = *board;
    after.marks[square] = (board->filled % 2 == 0) == (board->rules.lead == TTT_X) ? TTT_X : TTT_O;
    return outcome_of(one_ply_earlier(tree.at[index_of(after.marks)].score));
}

ttt_outcome reference_best(const ttt_board *board)
{
    grow_tree(&board->rules);
    return outcome_of(tree.at[index_of(board->marks)].score);
}
