/* Certificates and threads, against the solve on one thread in the same run. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "bench.h"

/* The aims: writing and checking each take three times the solve at most, or a second; two threads
 * are so much faster; and five in a row is solved in so many seconds and MiB. */
static const double most_times_the_solve = 3;
static const double least_speed_up = 1.6;
enum { PRIZE_SECONDS = 600, PRIZE_MIB = 2048 };

typedef struct {
    double seconds; /* of the search alone, as solve reports them */
    cost whole;
} solve_cost;

static solve_cost solve(const char *board, const char *flags)
{
    char command[160];
    snprintf(command, sizeof command, "./tictactoe solve --json %s %s", board, flags);
    cost whole = run(command, NULL, "solved.txt");
    const char *seconds = strstr(contents("solved.txt"), "\"seconds\":");
    if (!seconds)
        give_up("reading the solver's answer");
    return (solve_cost){strtod(strchr(seconds, ':') + 1, NULL), whole};
}

static bool is_cheap(double seconds, double solving)
{
    return seconds <= 1 || seconds <= most_times_the_solve * solving;
}

/* The checker's refusal, like any failed command, ends the benchmark. */
static solve_cost certify(const char *board)
{
    solve_cost solved = solve(board, "--proof proof.txt");
    cost checking = run("./tictactoe-check proof.txt", NULL, NULL);
    struct stat file;
    if (stat("proof.txt", &file) != 0 || remove("proof.txt") != 0)
        give_up("finding the proof");
    double writing = fmax(0, solved.whole.cpu - solved.seconds);
    printf(
        "%-26s solve %8.3f s, write %8.3f s, check %8.3f s  %10.3f MB  %4.0f and %4.0f MiB  %s\n",
        board, solved.seconds, writing, checking.cpu, (double)file.st_size / 1e6,
        solved.whole.peak_mib, checking.peak_mib,
        verdict(is_cheap(writing, solved.seconds) && is_cheap(checking.cpu, solved.seconds)));
    return solved;
}

void bench_proofs(void)
{
    static const char *const boards[] = {"--size 3",   "--size 4 --misere", "--size 5",
                                         "--size 6x5", "--size 7",          "--size 15 --line 9",
                                         "--size 8x4", "--size 9x4",        "--size 8x7"};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++)
        certify(boards[i]);
}

static void compare_threads(const char *board, double alone)
{
    double together = solve(board, "--threads 2").seconds;
    printf("%-26s solve %8.3f s on two threads, %.2f times the speed  %s\n", board, together,
           alone / together, verdict(alone >= least_speed_up * together));
}

void bench_record(void)
{
    solve_cost five = certify("--size 15");
    printf("that solve is %.0f yards  %s\n", five.seconds / yard(),
           verdict(five.seconds <= PRIZE_SECONDS && five.whole.peak_mib <= PRIZE_MIB));
    solve_cost eight = certify("--size 8");
    printf("that solve is %.0f yards\n", eight.seconds / yard());
    compare_threads("--size 15", five.seconds);
    compare_threads("--size 8", eight.seconds);
}
