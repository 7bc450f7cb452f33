/* The file of solve --proof. It appears whole or not at all; a pipe or a device gets the text as it
 * comes. */
#ifndef CLI_PROOF_FILE_H
#define CLI_PROOF_FILE_H

#include <tictactoe/engine.h>

/* For before a search that may be long. It reports a failure itself. */
bool can_write_proof(const char *path);

/* As ttt_write_certificate. `bytes` counts what is written so far. Returns NULL, or else why
 * there is no certificate. */
const char *write_proof(const char *path, ttt_engine *engine, const ttt_board *board,
                        ttt_value value, size_t memory, uint64_t *bytes);

#endif
