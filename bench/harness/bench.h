/* The benchmark runs in the build folder. Times are ratios to a baseline from the same run. */
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    double wall, cpu; /* seconds */
    double peak_mib;
} cost;

/* Runs a command, split at spaces, with its standard streams on files (NULL for /dev/null). */
cost run(const char *command, const char *input, const char *output);

/* The least of each figure over several runs: noise only ever adds. */
cost best_of(int runs, const char *command, const char *input, const char *output);
cost least(cost a, cost b);

/* The CPU time of `yardstick 4 5 4`, measured once: the unit for the solver and the expert. */
double yard(void);

/* The CPU time of this process so far. */
double cpu_seconds(void);

/* Waits for a child to end, and returns the CPU time and the memory that it used. */
cost cost_at_end(pid_t child);

/* From an arbitrary start. */
double wall_seconds(void);

/* The start of a file; valid until the next call. */
const char *contents(const char *path);

/* From the environment, where the Makefile's variables arrive. */
char *setting(const char *name, char *otherwise);
double number_setting(const char *name, double otherwise, double most);

/* "ok", or "MISSED", which also fails the benchmark in the end. */
const char *verdict(bool met);

_Noreturn void give_up(const char *what);

void bench_start(void);
void bench_analyze(void);
void bench_forms(void);
void bench_log(void);
void bench_review(void);
void bench_slips(void);
void bench_marking(void);
void bench_server(void);
void bench_solver(void);
void bench_record(void);
void bench_proofs(void);
void bench_shortcuts(void);
void bench_strength(void);
void bench_steps(void);
void bench_rival(void);
void bench_chances(void);

#endif
