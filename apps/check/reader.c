#include "reader.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void refuse(reader *in, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(in->at.reason, sizeof in->at.reason, format, values);
    va_end(values);
    for (char *c = in->at.reason; *c; c++)
        if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\')
            *c = '?';
    longjmp(in->refused, 1);
}

void refuse_word(reader *in, const char *expected)
{
    if (!*in->word)
        refuse(in, "expected %s, but the file ends", expected);
    refuse(in, "expected %s, not '%.24s'", expected, in->word);
}

static void check_size(reader *in, uint64_t bytes)
{
    if (bytes > (uint64_t)MOST_GIB << 30)
        refuse(in, "the file is over the limit of %d GiB", MOST_GIB);
}

static bool refill(reader *in)
{
    in->used = 0;
    in->filled = fread(in->buffer, 1, sizeof in->buffer, in->file);
    if (ferror(in->file))
        refuse(in, "%s", strerror(errno));
    check_size(in, in->bytes += in->filled);
    return in->filled > 0;
}

void start_reading(reader *in, FILE *file)
{
    in->file = file;
    /* A pipe has no size beforehand, and is counted as it comes. */
    long start = ftell(file);
    bool has_size = start >= 0 && fseek(file, 0, SEEK_END) == 0;
    long end = ftell(file);
    if (has_size && fseek(file, start, SEEK_SET) != 0)
        refuse(in, "%s", strerror(errno));
    refill(in);
    check_size(in, has_size && end > start ? (uint64_t)(end - start) : 0);
    /* An editor's byte order mark. */
    if (in->filled >= 3 && memcmp(in->buffer, "\xEF\xBB\xBF", 3) == 0)
        in->used = 3;
    next_word(in);
}

void next_word(reader *in)
{
    int length = 0;
    in->at.step++;
    while (in->used < in->filled || refill(in)) {
        char c = in->buffer[in->used++];
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
            in->newlines += c == '\n';
            if (length > 0)
                break;
            continue;
        }
        in->at.line = in->newlines + 1;
        if (c < ' ' || c > '~')
            refuse(in, "a certificate is ASCII text, without the byte 0x%02X", (unsigned char)c);
        if (length == MOST_WORD)
            refuse(in, "a word is over the limit of %d letters", MOST_WORD);
        in->word[length++] = c;
    }
    in->word[length] = '\0';
}

bool word_is(const reader *in, const char *word)
{
    return in->word[0] == word[0] && strcmp(in->word, word) == 0;
}

bool take_word(reader *in, const char *word)
{
    bool is_there = word_is(in, word);
    if (is_there)
        next_word(in);
    return is_there;
}

void expect_word(reader *in, const char *word)
{
    if (take_word(in, word))
        return;
    char quoted[32];
    snprintf(quoted, sizeof quoted, "'%s'", word);
    refuse_word(in, quoted);
}

uint64_t word_as_number(reader *in, uint64_t least, uint64_t most, const char *meaning)
{
    char *rest = NULL;
    uint64_t number = strtoull(in->word, &rest, 10);
    if (*in->word < '0' || *in->word > '9' || *rest || number < least || number > most)
        refuse_word(in, meaning);
    return number;
}
