/* A tally for people, and for programs. `skipped` counts the records that could not be read. */
#ifndef CLI_STATS_TABLE_H
#define CLI_STATS_TABLE_H

#include "gameset/tally.h"
#include "text/buffer.h"

void write_stats_table(ttt_text *out, const ttt_tally *tally, long skipped);
void write_stats_json(ttt_text *out, const ttt_tally *tally, long skipped);

#endif
