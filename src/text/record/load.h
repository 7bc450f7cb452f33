/* What loading a file and resuming a set mean, on every face. */
#ifndef TTT_TEXT_RECORD_LOAD_H
#define TTT_TEXT_RECORD_LOAD_H

#include "gameset/gameset.h"
#include "text/record/reader.h"

/* Makes `action` load the last game in the source, and says so in `message`; or says why not.
 * `name` is only shown. */
bool ttt_read_game_to_load(const char *name, const ttt_setup *setup, ttt_source *source,
                           void *context, ttt_action *action, ttt_text *message);

/* Reads what should be one record, as written for resuming. TTT_RECORD_END means that it could not
 * be read at all. */
ttt_record_kind ttt_read_kept_set(ttt_source *source, void *context, ttt_found_record *found);

#endif
