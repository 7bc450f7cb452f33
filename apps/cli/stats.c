/* tictactoe stats */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/source.h"
#include "host/store.h"
#include "host/streams.h"
#include "text/record/reader.h"
#include "text/statistics.h"

static bool is_wanted(const ttt_changes *flags, const ttt_setup *setup)
{
    ttt_setup narrowed = *setup;
    ttt_problem problem;
    return ttt_changes_apply(flags, &narrowed, &problem) && ttt_same_setup(&narrowed, setup);
}

/* Damage is reported and passed over: the other games are still the answer. Returns how many
 * records that was. */
static long count_games(source *from, const ttt_changes *flags, ttt_tally *tally)
{
    ttt_setup base = ttt_default_setup();
    ttt_record_reader *reader = must_have(malloc(sizeof *reader));
    ttt_record_reader_start(reader, &base, source_read, from);
    reader->forgiving = true;
    long skipped = 0;
    ttt_found_record found;
    for (ttt_record_kind kind; (kind = ttt_next_record(reader, &found)) != TTT_RECORD_END;) {
        const ttt_standing *game = &found.record.standing;
        bool whole = kind == TTT_RECORD_GAME || kind == TTT_RECORD_MENDED;
        ttt_status result = whole ? ttt_result_of(game) : TTT_ONGOING;
        if (kind == TTT_RECORD_MENDED && result != TTT_ONGOING)
            source_note(from, found.line, found.problem.text);
        if (result == TTT_ONGOING) {
            (kind == TTT_RECORD_NEWER ? source_error : source_note)(
                from, found.line,
                kind == TTT_RECORD_GAME ? "the game is not over" : found.problem.text);
            skipped += kind != TTT_RECORD_TITLE;
        } else if (is_wanted(flags, &game->setup) && !ttt_tally_add(tally, game, result)) {
            out_of_memory();
        }
    }
    free(reader);
    return skipped;
}

int run_stats(const options *opts)
{
    ttt_tally tally = {0};
    long skipped = 0;
    int status = EXIT_SUCCESS;
    store kept;
    if (store_open(&kept, opts->state_dir)) {
        if (opts->state_dir && access(kept.folder, F_OK) != 0)
            report("there is no folder %s, so no game is kept there", kept.folder);
        off_t size = store_log_size(&kept);
        source from;
        if (access(kept.log, F_OK) == 0 || errno != ENOENT) {
            status = EXIT_FAILURE;
            if (source_open(&from, kept.log, false)) {
                from.unread = (uint64_t)size;
                skipped = count_games(&from, &opts->changes, &tally);
                status = source_close(&from, NULL);
            }
        }
    }
    ttt_text out = {0};
    (opts->json ? ttt_json_statistics : ttt_say_statistics)(&out, &tally, skipped);
    print(&out);
    ttt_text_free(&out);
    ttt_tally_free(&tally);
    store_close(&kept);
    return status;
}
