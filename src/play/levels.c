/* Hands a move to its step, and plays the three levels below the expert on tic-tac-toe boards. */
#include <limits.h>
#include <stdlib.h>

#include "play/expert.h"
#include "play/ladder.h"
#include "play/steps.h"
#include "rules/lines.h"

enum { MOST_TIC_TAC_TOE_SQUARES = 36 };

/* Where the ladder plays. That includes boards such as 7x7, on which only the named steps do. */
static bool is_gomoku_size(const ttt_rules *rules)
{
    return ttt_area(rules) > MOST_TIC_TAC_TOE_SQUARES && !rules->misere;
}

static int easy_move(const ttt_board *board, ttt_random *random)
{
    ttt_squares moves = ttt_free_squares(board);
    return ttt_random_square(random, &moves);
}

static bool touches_a_mark(const ttt_board *board, int square)
{
    int cols = board->rules.cols;
    for (int other = 0; other < ttt_area(&board->rules); other++)
        if (board->marks[other] != TTT_NOBODY && abs(other % cols - square % cols) <= 1 &&
            abs(other / cols - square / cols) <= 1)
            return true;
    return false;
}

static int medium_move(const ttt_board *board, ttt_random *random)
{
    ttt_squares moves = ttt_sensible_moves(board);
    if (board->rules.misere || ttt_is_3x3(&board->rules))
        return ttt_random_square(random, &moves);

    /* Marks scattered far from the play would look like no opponent at all. */
    ttt_squares near = {0};
    for (int i = 0; i < moves.count; i++)
        if (touches_a_mark(board, moves.at[i]))
            ttt_squares_add(&near, moves.at[i]);
    return ttt_random_square(random, near.count > 0 ? &near : &moves);
}

enum { ALLOWS_FORK, PUTS_OFF_FORK, SAFE, FORKS };

static int fork_grade(ttt_line_counts *counts, int square)
{
    ttt_mark mover = ttt_line_counts_turn(counts);
    ttt_mark opponent = ttt_other(mover);
    int threats[3];
    int count = ttt_line_counts_threats(counts, mover, square, threats);
    if (count >= 2)
        return FORKS;

    ttt_line_counts_play(counts, square);
    int grade = ttt_line_counts_find_fork(counts, opponent) == TTT_NO_SQUARE ? SAFE : ALLOWS_FORK;
    /* A threat leaves the opponent one move, so only a fork on that square matters for now. */
    int counter_threats[3];
    if (grade == ALLOWS_FORK && count == 1 &&
        ttt_line_counts_threats(counts, opponent, threats[0], counter_threats) < 2)
        grade = PUTS_OFF_FORK;
    ttt_line_counts_take_back(counts, square);
    return grade;
}

/* Blurred, which is what lets a careful player beat the hard level. On 3x3 it must also be faint:
 * a real taste for the centre and the corners would make it as good as the expert. The amounts are
 * untuned choices. */
static int64_t taste(const ttt_line_counts *counts, int square, ttt_random *random)
{
    int64_t blur = 500 + ttt_random_below(random, 1000);
    int64_t promise = ttt_side(counts, ttt_line_counts_turn(counts))->promise[square];
    if (counts->rules.misere)
        return -blur * (1 + promise);
    return ttt_is_3x3(&counts->rules) ? blur + 7 * promise
                                      : blur * (1 + ttt_line_counts_appeal(counts, square));
}

static int hard_move(ttt_engine *engine, const ttt_board *board, ttt_random *random)
{
    ttt_squares moves = ttt_sensible_moves(board);
    ttt_line_counts *counts = &engine->counts;
    ttt_line_counts_load(counts, board);
    int best = TTT_NO_SQUARE;
    int64_t best_liking = INT64_MIN;
    for (int i = 0; i < moves.count; i++) {
        int64_t liking = taste(counts, moves.at[i], random);
        if (!board->rules.misere)
            liking += fork_grade(counts, moves.at[i]) * (int64_t)INT_MAX;
        if (liking > best_liking) {
            best_liking = liking;
            best = moves.at[i];
        }
    }
    return best;
}

int ttt_engine_move_at_step(ttt_engine *engine, const ttt_board *board, int step, uint64_t seed)
{
    ttt_budget_start(&engine->budget, engine->move_nodes);
    if (board->status != TTT_ONGOING || step < 1 || step > TTT_STEPS)
        return TTT_NO_SQUARE;

    ttt_random random = {seed};
    ttt_level level = ttt_nearest_level(step);
    if (!ttt_steps_differ(&board->rules))
        step = ttt_level_step(level);
    if (is_gomoku_size(&board->rules) && step < TTT_EXPERT_STEP)
        return ttt_step_move(engine, board, step, &random);
    switch (level) {
    case TTT_EASY:
        return easy_move(board, &random);
    case TTT_MEDIUM:
        return medium_move(board, &random);
    case TTT_HARD:
        return hard_move(engine, board, &random);
    case TTT_EXPERT:
        break;
    }
    return ttt_expert_move(engine, board, &random);
}

int ttt_engine_move(ttt_engine *engine, const ttt_board *board, ttt_level level, uint64_t seed)
{
    return ttt_engine_move_at_step(engine, board, ttt_level_step(level), seed);
}
