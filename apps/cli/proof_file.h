/* Where solve --proof writes. A file appears whole or not at all; a stream gets the text as it
 * comes. */
#ifndef CLI_PROOF_FILE_H
#define CLI_PROOF_FILE_H

#include <tictactoe/engine.h>

typedef enum {
    TO_A_FILE,
    TO_A_STREAM,        /* a pipe or a device */
    TO_STANDARD_OUTPUT, /* by "-", or by any name for what it leads to */
} proof_target;

proof_target target_of(const char *path);

/* For before a search that may be long. `input` is the file of --file, or NULL. It reports a
 * failure itself. */
bool can_write_proof(const char *path, const char *input);

/* As ttt_write_certificate. `bytes` counts what is written so far. Returns NULL, or else why there
 * is no certificate. */
const char *write_proof(const char *path, ttt_engine *engine, const ttt_board *board,
                        ttt_value value, size_t memory, uint64_t *bytes);

#endif
