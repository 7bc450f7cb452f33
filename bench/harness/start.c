#include <stdio.h>

#include "bench.h"

void bench_start(void)
{
    const char *first_move = "./tictactoe --mode C2H --json";
    cost empty = run("./empty", NULL, NULL);
    cost game = run(first_move, NULL, NULL);
    for (int i = 0; i < 500; i++) {
        empty = least(empty, run("./empty", NULL, NULL));
        game = least(game, run(first_move, NULL, NULL));
    }
    double ratio = game.wall / empty.wall;
    printf("to the expert's first 3x3 move: %.2f times an empty program (at most 2: %s)\n", ratio,
           verdict(ratio <= 2));
    printf("memory: %.1f MiB (under 5: %s)\n", game.peak_mib, verdict(game.peak_mib < 5));
}
