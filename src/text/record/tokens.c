#include "text/record/tokens.h"

#include <string.h>

#include "text/record/record.h"
#include "text/scan.h"
#include "text/utf8.h"

#define BLANKS " \t"
#define DIGITS "0123456789"
#define SEPARATORS BLANKS ",;|\"'[]"

void ttt_tokens_start(ttt_tokens *tokens, ttt_source *source, void *context)
{
    tokens->rest = "";
    tokens->open_brace = 0;
    tokens->bytes = 0;
    ttt_input_start(&tokens->input, source, context);
}

static void copy(char *to, size_t size, const char *from, size_t length)
{
    length = length < size ? length : size - 1;
    memcpy(to, from, length);
    to[length] = '\0';
}

/* Undoes what word processors do to spaces and quotes. */
static void straighten(char *line)
{
    char *to = line;
    for (const char *from = line; *from;) {
        const char *start = from;
        uint32_t code = ttt_utf8_next(&from);
        if (code == 0xA0 || code == 0x202F || code == 0x3000)
            *to++ = ' ';
        else if (code == 0x201C || code == 0x201D)
            *to++ = '"';
        else
            while (start < from)
                *to++ = *start++;
    }
    *to = '\0';
}

/* A move has at most a mark and a column before its number. */
static bool is_prose_word(const char *word, size_t length)
{
    size_t letters = 0;
    for (size_t i = 0; i < length; i++)
        letters += ttt_is_letter(word[i]) || (unsigned char)word[i] >= 0x80;
    return letters > 2 || (letters == 2 && strcspn(word, DIGITS) >= length);
}

/* In "1; 6; 3" the semicolons part moves. Before words, as in chess, one starts a remark. */
static bool starts_remark(const char *line, const char *at)
{
    if (at == line + strspn(line, BLANKS))
        return true;
    for (at++; *at && *at != ';';) {
        size_t length = strcspn(at, SEPARATORS);
        if (is_prose_word(at, length))
            return true;
        at += length > 0 ? length : 1;
    }
    return false;
}

static bool starts_comment(const char *line, const char *at)
{
    bool apart = at == line || strchr(BLANKS, at[-1]);
    return *at == '#' || (*at == ';' && starts_remark(line, at)) ||
           (apart && (*at == '%' || strncmp(at, "//", 2) == 0));
}

static bool is_prose(const char *line)
{
    int prose = 0;
    int move_like = 0;
    bool opens_with_prose = false;
    for (const char *at = line; *at && *at != '{' && !starts_comment(line, at);) {
        size_t length = strcspn(at, SEPARATORS "{#");
        bool word = is_prose_word(at, length);
        opens_with_prose |= word && move_like == 0;
        prose += word;
        move_like += !word && strcspn(at, DIGITS) < length;
        at += length > 0 ? length : 1;
    }
    bool ruled = strlen(line) >= 3 && line[strspn(line, "-=_~ ")] == '\0' && strpbrk(line, "-=_~");
    return ruled || (prose > 0 && prose + opens_with_prose >= move_like);
}

/* [b2, a1] and [1, 6] are lists. */
static bool starts_tag(const char *at)
{
    if (*at != '[')
        return false;
    at += 1 + strspn(at + 1, BLANKS);
    size_t length = strcspn(at, SEPARATORS);
    return *at == '\0' ||
           (ttt_is_letter(*at) && (strcspn(at, DIGITS) >= length || is_prose_word(at, length) ||
                                   at[length + strspn(at + length, BLANKS)] == '"'));
}

static const char *read_tag(const char *at, ttt_token *token)
{
    at += 1 + strspn(at + 1, BLANKS);
    size_t length = strcspn(at, BLANKS "\"=:]");
    copy(token->text, sizeof token->text, at, length);
    at += length + strspn(at + length, BLANKS "=:");

    bool quoted = *at == '"';
    length = 0;
    for (at += quoted; *at; at++) {
        /* A quote ends the value only before the bracket, so a name may hold a bare one. */
        if (quoted ? *at == '"' && at[1 + strspn(at + 1, BLANKS)] == ']' : *at == ']')
            break;
        at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
        if (length + 1 < sizeof token->value)
            token->value[length++] = *at;
    }
    token->value[length] = '\0';
    token->kind = *at ? TTT_TOKEN_TAG : TTT_TOKEN_BROKEN_TAG;
    return *at ? strchr(at, ']') + 1 : at;
}

/* Returns whether the rest of the line held a token. */
static bool read_from_line(ttt_tokens *tokens, ttt_token *token)
{
    const char *at = tokens->rest;
    tokens->rest = "";
    for (; *at; at++) {
        if (tokens->open_brace || *at == '{') {
            tokens->open_brace = *at == '}'           ? 0
                                 : tokens->open_brace ? tokens->open_brace
                                                      : token->line;
        } else if (starts_comment(tokens->input.line, at)) {
            return false;
        } else if (starts_tag(at)) {
            tokens->rest = read_tag(at, token);
            return true;
        } else if (!strchr(SEPARATORS, *at)) {
            /* A move's number is a word of its own, even in "1.b2". */
            size_t length = strspn(at, DIGITS);
            size_t stops = length > 0 ? strspn(at + length, ".):") : 0;
            length = stops > 0 ? length + stops : strcspn(at, SEPARATORS "{#");
            copy(token->text, sizeof token->text, at, length);
            token->kind = TTT_TOKEN_WORD;
            tokens->rest = at + length;
            return true;
        }
    }
    return false;
}

/* Returns whether the line as a whole is the token. */
static bool read_line(ttt_tokens *tokens, ttt_token *token)
{
    ttt_line_status status = ttt_next_line(&tokens->input);
    token->line = tokens->input.number;
    token->starts_line = true;
    if (status == TTT_LINE_TOO_LONG) {
        token->kind = TTT_TOKEN_LONG_LINE;
        return true;
    }
    if (status != TTT_LINE) {
        token->kind = tokens->open_brace ? TTT_TOKEN_OPEN_COMMENT : TTT_TOKEN_END;
        token->line = tokens->open_brace ? tokens->open_brace : token->line;
        tokens->open_brace = 0;
        return true;
    }
    straighten(tokens->input.line);
    const char *line = tokens->input.line + strspn(tokens->input.line, BLANKS);
    token->after_blank_line |= *line == '\0';
    tokens->rest = line;
    tokens->bytes += (long)tokens->input.length + 1;
    if (tokens->bytes > TTT_MAX_RECORD) {
        tokens->bytes = 0;
        token->kind = TTT_TOKEN_LONG_RUN;
        return true;
    }
    if (tokens->open_brace || starts_tag(line) || !is_prose(line))
        return false;
    token->kind = TTT_TOKEN_PROSE;
    copy(token->text, sizeof token->text, line, strlen(line));
    tokens->rest = "";
    return true;
}

void ttt_next_token(ttt_tokens *tokens, ttt_token *token)
{
    token->line = tokens->input.number;
    token->starts_line = token->after_blank_line = false;
    token->text[0] = '\0';
    while (!read_from_line(tokens, token) && !read_line(tokens, token))
        continue;
}
