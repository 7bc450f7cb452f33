/* The solver against the yardstick, and against the fastest public prover in the same unit. */
#include <stdio.h>
#include <string.h>

#include "bench.h"

typedef struct {
    int cols, rows, line;
    const char *published; /* only to check the answer against */
    double peer, target;   /* in yards; 0 for none */
} problem;

static const problem problems[] = {
    {3, 3, 3, "draw", 0, 0},     {4, 3, 3, "win", 0, 1},       {4, 4, 4, "draw", 0, 0},
    {5, 4, 4, "draw", 0, 0},     {6, 4, 4, "draw", .13, .065}, {7, 4, 4, "draw", 1.9, .95},
    {8, 4, 4, "draw", 29, 14.5}, {9, 4, 4, "win", 0, 0},       {5, 5, 4, "draw", .19, .095},
    {6, 5, 4, "win", 0, 1},      {6, 6, 4, "win", 0, 1},       {7, 7, 4, "win", 0, 1},
    {5, 5, 5, "draw", 0, 0},     {6, 6, 5, "draw", 0, 0},      {7, 7, 5, "draw", 1.7, .85},
    {8, 7, 5, "draw", 0, 0},
};

static void measure(const problem *p)
{
    char command[80];
    snprintf(command, sizeof command, "./tictactoe solve --size %dx%d --line %d", p->cols, p->rows,
             p->line);
    cost spent = best_of(3, command, NULL, "solved.txt");
    double yards = spent.cpu / yard();
    bool right = strncmp(contents("solved.txt"), p->published, strlen(p->published)) == 0;
    bool met = right && spent.peak_mib <= 256 && (p->target == 0 || yards < p->target);
    printf("%d,%d,%d %-5s %9.4f yards %6.1f MiB  %s", p->cols, p->rows, p->line,
           right ? p->published : "WRONG", yards, spent.peak_mib, verdict(met));
    if (p->peer > 0)
        printf("  %.0f times the peer's speed", p->peer / yards);
    putchar('\n');
}

void bench_solver(void)
{
    for (size_t i = 0; i < sizeof problems / sizeof *problems; i++)
        measure(&problems[i]);
}
