/* Cuts a file of records into tags, words and titles, and drops its comments. */
#ifndef TTT_TEXT_RECORD_TOKENS_H
#define TTT_TEXT_RECORD_TOKENS_H

#include "text/input.h"

typedef enum {
    TTT_TOKEN_TAG,
    TTT_TOKEN_BROKEN_TAG,
    TTT_TOKEN_WORD,
    TTT_TOKEN_PROSE, /* a line of mostly words that are no moves; `text` is its start */
    TTT_TOKEN_LONG_LINE,
    TTT_TOKEN_LONG_RUN, /* a record's limit in bytes has passed since `bytes` was last zeroed */
    TTT_TOKEN_OPEN_COMMENT,
    TTT_TOKEN_END,
} ttt_token_kind;

typedef struct {
    ttt_token_kind kind;
    long line;
    bool starts_line, after_blank_line;
    char text[64]; /* a word, or a tag's name; both this and `value` are cut to fit */
    char value[128];
} ttt_token;

typedef struct {
    const char *rest; /* of the current line */
    long open_brace;  /* the line of a { that is not closed yet, or 0 */
    long bytes;
    ttt_input input;
} ttt_tokens;

void ttt_tokens_start(ttt_tokens *tokens, ttt_source *source, void *context);
void ttt_next_token(ttt_tokens *tokens, ttt_token *token);

#endif
