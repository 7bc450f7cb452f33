/* Usage: benchmark [SECTION...] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

static const struct {
    const char *name;
    void (*run)(void);
    bool by_default;
} sections[] = {
    {"start", bench_start, true},         {"analyze", bench_analyze, true},
    {"forms", bench_forms, true},         {"log", bench_log, true},
    {"review", bench_review, true},       {"marking", bench_marking, true},
    {"server", bench_server, true},       {"solver", bench_solver, true},
    {"shortcuts", bench_shortcuts, true}, {"strength", bench_strength, true},
    {"proofs", bench_proofs, true},       {"record", bench_record, false},
    {"rival", bench_rival, false},        {"chances", bench_chances, false},
    {"slips", bench_slips, false},        {"steps", bench_steps, false},
};

static bool missed;

const char *verdict(bool met)
{
    missed |= !met;
    return met ? "ok" : "MISSED";
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    int done = 0;
    for (size_t i = 0; i < sizeof sections / sizeof *sections; i++) {
        bool wanted = argc == 1 && sections[i].by_default;
        for (int arg = 1; arg < argc; arg++)
            wanted |= strcmp(argv[arg], sections[i].name) == 0;
        if (wanted) {
            printf("\n== %s ==\n", sections[i].name);
            sections[i].run();
            done++;
        }
    }
    if (done < argc - 1)
        give_up("there is no such section");
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
