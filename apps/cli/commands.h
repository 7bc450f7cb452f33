/* One entry point for each command. Each returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

int run_play(const options *opts);
int run_analyze(const options *opts);
int run_move(const options *opts);
int run_solve(const options *opts);
int run_review(const options *opts);
int run_match(const options *opts);
int run_stats(const options *opts);
int run_gomocup(const options *opts);
int run_puzzle(const options *opts);

#endif
