/* The words of a certificate, on their way to the caller. */
#ifndef TTT_CERTIFICATE_PEN_H
#define TTT_CERTIFICATE_PEN_H

#include "formats/names.h"

/* Takes the next piece of a text. Returning false ends the writing. */
typedef bool ttt_sink(void *context, const char *bytes, size_t count);

typedef struct {
    ttt_sink *sink;
    void *context;
    bool refused; /* by the sink */
    uint64_t words;
    ttt_name names[TTT_MAX_SQUARES];
    bool starts_line;
    size_t length;
    char buffer[1 << 16];
} ttt_pen;

void ttt_pen_start(ttt_pen *pen, const ttt_rules *rules, ttt_sink *sink, void *context);

/* A word may be as long as a position. */
void ttt_pen_word(ttt_pen *pen, const char *word);
void ttt_pen_square(ttt_pen *pen, int square);
void ttt_pen_pair(ttt_pen *pen, int first, int second);
void ttt_pen_reference(ttt_pen *pen, const char *word, uint64_t number, int way);

void ttt_pen_end_line(ttt_pen *pen);
void ttt_pen_flush(ttt_pen *pen);

#endif
