/* Each step against the one below on 15x15, from even openings. */
#include <stdio.h>

#include "bench.h"
#include "match.h"
#include "rules/game.h"
#include "rules/random.h"

/* Returns the points of `step`, which has X or O. */
static double play(ttt_engine *engine, const ttt_squares *opening, int step, ttt_mark mark,
                   ttt_random *random)
{
    const ttt_rules rules = ttt_default_rules(MATCH_SIDE, MATCH_SIDE);
    ttt_board board = ttt_replay(&rules, opening, opening->count);
    while (board.status == TTT_ONGOING) {
        int mover = ttt_board_turn(&board) == mark ? step : step - 1;
        board = ttt_board_after(
            &board, ttt_engine_move_at_step(engine, &board, mover, ttt_random_next(random)));
    }
    return board.status == TTT_DRAWN ? 0.5 : ttt_winner(board.status) == mark;
}

void bench_steps(void)
{
    enum { MOST_PAIRS = 1000, FIRST_SLOW_STEP = 11, FEWER_WHEN_SLOW = 8 };
    static ttt_squares openings[MOST_PAIRS];
    int pairs = ((int)number_setting("GAMES", 400, 2 * MOST_PAIRS) + 1) / 2;
    ttt_engine *engine = ttt_engine_new(TTT_DEFAULT_MEMORY);
    if (!engine)
        give_up("making an engine");
    for (int pair = 0; pair < pairs; pair++)
        openings[pair] = even_opening(engine, pair + 1);

    double rating = 0;
    for (int step = 2; step <= TTT_STEPS; step++) {
        ttt_random random = {(uint64_t)step};
        match_score score = {0};
        while (score.pairs * (step < FIRST_SLOW_STEP ? 1 : FEWER_WHEN_SLOW) < pairs) {
            const ttt_squares *opening = &openings[score.pairs];
            double points = play(engine, opening, step, TTT_X, &random);
            add_pair(&score, points, play(engine, opening, step, TTT_O, &random));
        }
        double share = share_of_points(&score);
        rating += elo_of(&score);
        printf("step %2d, rated %4.0f over step 1: ", step, rating);
        print_score(&score);
        printf("  %s\n", verdict(share >= 0.6 && share <= 0.9));
    }
    ttt_engine_free(engine);
}
