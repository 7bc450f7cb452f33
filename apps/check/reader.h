/* A certificate as words, and the way out of one that is refused. */
#ifndef CHECK_READER_H
#define CHECK_READER_H

#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MOST_GIB = 64, MOST_WORD = 255 };

typedef struct {
    uint64_t line, step; /* from 1; each word is a step */
    char reason[160];    /* printable ASCII, without quotation marks or backslashes */
} refusal;

typedef struct {
    FILE *file;
    char word[MOST_WORD + 1]; /* the one in hand; empty at the end of the file */
    refusal at;
    jmp_buf refused;
    uint64_t bytes, newlines;
    size_t used, filled;
    char buffer[1 << 16];
} reader;

/* Jumps to `refused`, and blames the word in hand. */
#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
_Noreturn void
refuse(reader *in, const char *format, ...);
_Noreturn void refuse_word(reader *in, const char *expected);

/* Takes the first word in hand. Needs a reader of zeros but for `refused`. */
void start_reading(reader *in, FILE *file);
void next_word(reader *in);

bool word_is(const reader *in, const char *word);

/* These move past what they find. */
bool take_word(reader *in, const char *word);
void expect_word(reader *in, const char *word);

/* The word in hand as a number. `meaning` is for the refusal of any other. */
uint64_t word_as_number(reader *in, uint64_t least, uint64_t most, const char *meaning);

#endif
