#include "certificate/pen.h"

#include <stdio.h>

#include <tictactoe/position.h>

void ttt_pen_start(ttt_pen *pen, const ttt_rules *rules, ttt_sink *sink, void *context)
{
    pen->sink = sink;
    pen->context = context;
    pen->refused = false;
    pen->starts_line = true;
    pen->words = pen->length = 0;
    for (int square = 0; square < ttt_area(rules); square++)
        pen->names[square] = ttt_square_name(rules, square);
}

void ttt_pen_flush(ttt_pen *pen)
{
    pen->refused = pen->refused || !pen->sink(pen->context, pen->buffer, pen->length);
    pen->length = 0;
}

static void append(ttt_pen *pen, const char *text)
{
    while (*text)
        pen->buffer[pen->length++] = *text++;
}

void ttt_pen_word(ttt_pen *pen, const char *word)
{
    if (pen->length > sizeof pen->buffer - 2 * (size_t)TTT_POSITION_SIZE)
        ttt_pen_flush(pen);
    append(pen, pen->starts_line ? "" : " ");
    append(pen, word);
    pen->starts_line = false;
    pen->words++;
}

void ttt_pen_square(ttt_pen *pen, int square)
{
    ttt_pen_word(pen, pen->names[square].text);
}

void ttt_pen_pair(ttt_pen *pen, int first, int second)
{
    ttt_pen_square(pen, first);
    append(pen, pen->names[second].text);
}

void ttt_pen_reference(ttt_pen *pen, const char *word, uint64_t number, int way)
{
    char reference[48];
    snprintf(reference, sizeof reference, "%s %llu %d", word, (unsigned long long)number, way);
    ttt_pen_word(pen, reference);
}

void ttt_pen_end_line(ttt_pen *pen)
{
    append(pen, pen->starts_line ? "" : "\n");
    pen->starts_line = true;
}
