/* Certificates, written and checked in memory. */
#ifndef UNIT_CERTIFY_H
#define UNIT_CERTIFY_H

#include <tictactoe/engine.h>

#include "check/certificate.h"
#include "formats/buffer.h"

/* Needs the value that `engine` has just proved. The text is the caller's to free. */
ttt_text certificate_of(ttt_engine *engine, const ttt_board *board, ttt_value value, size_t memory);

bool is_accepted(const char *text, claim *proved, refusal *refused);

/* Fails the test unless the checker accepts a certificate, and for that very claim. */
void assert_certified(ttt_engine *engine, const ttt_board *board, ttt_value value, size_t memory);

#endif
