#include "text/record/reader.h"

#include <string.h>

#include "text/scan.h"

enum { SHORTEST_GAME = 5 };

static void start_record(ttt_record_reader *reader)
{
    reader->draft = (ttt_draft){.record.standing.setup = reader->base};
    memset(&reader->extent, 0, sizeof reader->extent);
    reader->tokens.bytes = 0;
}

void ttt_record_reader_start(ttt_record_reader *reader, const ttt_setup *base, ttt_source *source,
                             void *context)
{
    reader->base = *base;
    reader->token_is_waiting = reader->forgiving = false;
    ttt_tokens_start(&reader->tokens, source, context);
    start_record(reader);
}

static bool begins_another(const ttt_record_reader *reader, const ttt_token *token)
{
    const ttt_draft *draft = &reader->draft;
    bool spoiled = reader->extent.spoiled;
    int words = reader->extent.words;
    bool over = draft->board.status != TTT_ONGOING;
    switch (token->kind) {
    case TTT_TOKEN_END:
        return true;
    case TTT_TOKEN_TAG:
    case TTT_TOKEN_BROKEN_TAG:
        return words > 0 || (spoiled && !reader->extent.tagged) ||
               (ttt_same_word(token->text, "Version") &&
                (draft->versioned || draft->mended || spoiled));
    case TTT_TOKEN_PROSE:
        return words > 0 && (over || token->after_blank_line);
    case TTT_TOKEN_WORD:
        break;
    default:
        return false;
    }
    if (!token->starts_line || words == 0 || ttt_read_result(token->text) >= 0)
        return false;
    /* Bare lists, one game to a line. */
    bool one_line = !reader->extent.tagged && reader->extent.first_line == reader->extent.last_line;
    return strcmp(token->text, "1.") == 0 ||
           (one_line && (over || (spoiled && (words >= SHORTEST_GAME || token->after_blank_line))));
}

static ttt_record_kind hand_over(ttt_record_reader *reader, bool sound, long line,
                                 ttt_found_record *found)
{
    found->record = reader->draft.record;
    found->tagged = reader->extent.tagged;
    found->sized = reader->draft.changes.given[TTT_SETTING_SIZE];
    found->line = line;
    if (sound && reader->draft.mended) {
        found->line = reader->extent.damage_line;
        found->problem = reader->extent.damage;
        return TTT_RECORD_MENDED;
    }
    return sound ? TTT_RECORD_GAME : reader->draft.newer ? TTT_RECORD_NEWER : TTT_RECORD_BAD;
}

/* This and take_token return TTT_RECORD_END where they have nothing to report. */
static ttt_record_kind finish_record(ttt_record_reader *reader, ttt_found_record *found)
{
    ttt_record_kind kind = TTT_RECORD_END;
    if (reader->extent.first_line > 0 && !reader->extent.spoiled) {
        bool sound = ttt_draft_finish(&reader->draft, &found->problem);
        kind = hand_over(reader, sound,
                         sound ? reader->extent.first_line : reader->extent.last_line, found);
    }
    start_record(reader);
    return kind;
}

static bool add_to_draft(ttt_draft *draft, ttt_token *token, ttt_problem *problem)
{
    switch (token->kind) {
    case TTT_TOKEN_TAG:
        return ttt_draft_tag(draft, token->text, token->value, problem);
    case TTT_TOKEN_WORD:
        return ttt_draft_word(draft, token->text, problem);
    case TTT_TOKEN_BROKEN_TAG:
        return ttt_fail(problem, "the tag \"%s\" is cut short", ttt_quote(token->text).text);
    case TTT_TOKEN_PROSE:
        return ttt_fail(problem, "move %d, \"%s\": it is not a square",
                        draft->record.standing.moves.count + 1, ttt_quote(token->text).text);
    case TTT_TOKEN_LONG_LINE:
        return ttt_fail(problem, TTT_TOO_LONG_TEXT);
    case TTT_TOKEN_LONG_RUN:
        return ttt_fail(problem, "the record is longer than 1 MiB");
    default:
        return ttt_fail(problem, "a comment's { is never closed");
    }
}

static bool forgive(ttt_record_reader *reader, const ttt_token *token, const ttt_problem *problem)
{
    bool among_tags =
        token->kind == TTT_TOKEN_TAG || token->kind == TTT_TOKEN_BROKEN_TAG ||
        (token->kind == TTT_TOKEN_PROSE && reader->extent.tagged && reader->extent.words == 0);
    if (!reader->forgiving || !among_tags || reader->draft.newer)
        return false;
    if (!reader->draft.mended) {
        reader->extent.damage_line = token->line;
        reader->extent.damage = *problem;
    }
    reader->draft.mended = true;
    return true;
}

static ttt_record_kind take_token(ttt_record_reader *reader, ttt_token *token,
                                  ttt_found_record *found)
{
    if (token->kind == TTT_TOKEN_PROSE && reader->extent.first_line == 0) {
        found->line = token->line;
        ttt_fail(&found->problem, "skipped the title \"%s\"", ttt_quote(token->text).text);
        return TTT_RECORD_TITLE;
    }
    reader->extent.first_line += reader->extent.first_line ? 0 : token->line;
    reader->extent.last_line = token->line;
    reader->extent.words += token->kind == TTT_TOKEN_WORD && reader->extent.words < INT16_MAX;
    reader->extent.tagged |= token->kind == TTT_TOKEN_TAG || token->kind == TTT_TOKEN_BROKEN_TAG;
    bool closes = token->kind == TTT_TOKEN_WORD && ttt_read_result(token->text) >= 0;

    ttt_record_kind kind = TTT_RECORD_END;
    if (!reader->extent.spoiled && !add_to_draft(&reader->draft, token, &found->problem) &&
        !forgive(reader, token, &found->problem)) {
        reader->extent.spoiled = true;
        kind = hand_over(reader, false, token->line, found);
    }
    ttt_record_kind finished = closes ? finish_record(reader, found) : TTT_RECORD_END;
    return kind != TTT_RECORD_END ? kind : finished;
}

ttt_record_kind ttt_next_record(ttt_record_reader *reader, ttt_found_record *found)
{
    for (;;) {
        if (!reader->token_is_waiting)
            ttt_next_token(&reader->tokens, &reader->token);
        reader->token_is_waiting = begins_another(reader, &reader->token);
        ttt_record_kind kind = reader->token_is_waiting ? finish_record(reader, found)
                                                        : take_token(reader, &reader->token, found);
        if (kind != TTT_RECORD_END || reader->token.kind == TTT_TOKEN_END)
            return kind;
    }
}
