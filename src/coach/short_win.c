/* A depth-bounded minimax, which leaves out only these moves:
 *
 * 1. A side that can complete a line does so. If it cannot and the other side can, it blocks, for
 *    all else loses at once. Where there are two squares to block, either stands for both.
 * 2. With two moves left and nothing to block, the attacker's first must give it a winning square,
 *    so it lies on a live line that lacks two marks.
 * 3. With three left and nothing to block, take a winning move m that is on no live line lacking
 *    three marks or fewer. It is then on no line that the attacker can complete in time. The
 *    attacker had no winning square and m gives none, so after any reply its next move must be a
 *    fork. Neither m nor the reply helps to make that fork, so it was there before m; and as the
 *    defender had no winning square then, the fork wins in m's place. It lies on a live line that
 *    lacks two marks, so if any move wins, one on a line that lacks three or fewer does.
 *
 * With four or more left the attacker tries every square, since a move far from its own lines may
 * be needed to take away a threat with which the defender would gain time. But for 1, the defender
 * always tries every square. */
#include "coach/short_win.h"

void ttt_short_search_start(ttt_short_search *search, const ttt_board *board, int64_t nodes)
{
    ttt_line_counts_load(&search->counts, board);
    search->fours_only = false;
    search->nodes_left = nodes;
}

static bool can_complete(const ttt_line_counts *counts, ttt_mark mark)
{
    return ttt_side(counts, mark)->lines_short_by[1] > 0;
}

static bool is_near_line(const ttt_side_counts *side, int square, int lacking)
{
    for (int lack = 1; lack <= lacking; lack++)
        if (side->short_by[lack][square] > 0)
            return true;
    return false;
}

/* The block if one is due; else the free squares on the mover's live lines that lack at most
 * `lacking` marks, or all of them where that is more than is counted. The likeliest come first. */
static void list_moves(const ttt_line_counts *counts, int lacking, ttt_squares *moves)
{
    ttt_mark mover = ttt_line_counts_turn(counts);
    bool must_block = can_complete(counts, ttt_other(mover));
    const ttt_side_counts *side = ttt_side(counts, must_block ? ttt_other(mover) : mover);
    if (must_block)
        lacking = 1;
    moves->count = 0;
    for (int square = 0; square < counts->area; square++)
        if (counts->marks[square] == TTT_NOBODY &&
            (lacking > TTT_NEAR || is_near_line(side, square, lacking)))
            ttt_squares_add(moves, square);
    ttt_line_counts_rank(counts, moves, must_block ? 1 : moves->count);
}

/* With the defender to move, and `moves` left to the attacker. */
static bool every_reply_loses(ttt_short_search *search, int moves)
{
    ttt_line_counts *counts = &search->counts;
    ttt_mark defender = ttt_line_counts_turn(counts);
    bool threatened = can_complete(counts, ttt_other(defender));
    if (counts->filled == counts->area || can_complete(counts, defender) ||
        (!threatened && (moves == 1 || search->fours_only)))
        return false;

    ttt_squares replies;
    list_moves(counts, TTT_NEAR + 1, &replies);
    bool loses = true;
    for (int i = 0; i < replies.count && loses; i++) {
        ttt_line_counts_play(counts, replies.at[i]);
        loses = ttt_wins_within(search, moves);
        ttt_line_counts_take_back(counts, replies.at[i]);
    }
    return loses;
}

bool ttt_move_wins_within(ttt_short_search *search, int square, int moves)
{
    ttt_line_counts *counts = &search->counts;
    search->nodes_left--;
    if (ttt_side(counts, ttt_line_counts_turn(counts))->short_by[1][square] > 0)
        return moves >= 1;
    if (moves <= 1)
        return false;
    ttt_line_counts_play(counts, square);
    bool wins = every_reply_loses(search, moves - 1);
    ttt_line_counts_take_back(counts, square);
    return wins;
}

bool ttt_wins_within(ttt_short_search *search, int moves)
{
    const ttt_line_counts *counts = &search->counts;
    if (can_complete(counts, ttt_line_counts_turn(counts)))
        return moves >= 1;
    if (moves <= 1 || --search->nodes_left < 0)
        return false;

    ttt_squares tries;
    list_moves(counts, search->fours_only ? 2 : moves, &tries);
    for (int i = 0; i < tries.count; i++)
        if (ttt_move_wins_within(search, tries.at[i], moves))
            return true;
    return false;
}

int ttt_shortest_win(ttt_short_search *search, int most)
{
    int moves = 1;
    while (moves <= most && !ttt_wins_within(search, moves))
        moves++;
    return moves;
}
