/* A tally for people, and for programs. `skipped` counts the records that could not be read. */
#ifndef TTT_TEXT_STATISTICS_H
#define TTT_TEXT_STATISTICS_H

#include "gameset/tally.h"
#include "text/buffer.h"

void ttt_say_statistics(ttt_text *out, const ttt_tally *tally, long skipped);
void ttt_json_statistics(ttt_text *out, const ttt_tally *tally, long skipped);

#endif
