/* Runs a command over every position that it was given. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/limit.h"
#include "cli/options.h"
#include "rules/random.h"

typedef struct {
    const options *opts;
    ttt_engine *engine;
    ttt_random random;
    limit within; /* for the position in hand; the engine is held to it */
    long answered;
    bool halted; /* an answer may set this to end the batch */
    bool failed; /* and this to make it fail in the end */
    ttt_text out;
} batch;

/* Adds the answer to b->out, or refuses the position. */
typedef bool position_answer(batch *b, const ttt_board *board, ttt_problem *problem);

/* What the engine's table may use: --memory is for the whole program. */
size_t table_memory(const options *opts);

/* Returns the exit status. */
int run_batch(const options *opts, position_answer *answer);

#endif
