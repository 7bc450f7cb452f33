#include "text/position/tidy.h"

#include <stdlib.h>
#include <string.h>

#include "text/position/cells.h"
#include "text/scan.h"
#include "text/utf8.h"

#define DIGITS "0123456789"
#define OPENING "[({"
#define CLOSING "])}"

/* Stands for any other character beyond ASCII, which is most likely a letter in a title. */
static const char foreign_letter = 'q';

static char plain_form(uint32_t code)
{
    switch (code) {
    case 0xD7:
    case 0x2715:
    case 0x2716:
    case 0x2717:
    case 0x274C:
        return 'x';
    case 0x25CB:
    case 0x25EF:
    case 0x2B55:
    case 0x3007:
        return 'o';
    case 0xB7:
    case 0x2022:
        return '.';
    case 0x2013:
    case 0x2014:
    case 0x2212:
        return '-';
    case 0xA0:
    case 0x202F:
    case 0x3000:
        return ' ';
    case '\'':
    case '`':
    case 0x2018:
    case 0x2019:
    case 0x201C:
    case 0x201D:
        return '"';
    case 0x2502:
    case 0x2503:
    case 0x2551:
        return '|';
    case 0x200B:
    case 0xFE0F:
    case TTT_BYTE_ORDER_MARK:
        return '\0'; /* invisible */
    case TTT_BAD_CHARACTER:
    case TTT_GROUP_SEPARATOR:
        return '?';
    default:
        break;
    }
    if (code >= 0x2500 && code <= 0x257F)
        return '+'; /* the other box characters */
    return (char)(code < 0x80 ? ttt_lower((char)code) : foreign_letter);
}

void ttt_tidy_characters(const char *line, char *tidy)
{
    while (*line && *line != '#') {
        *tidy = plain_form(ttt_utf8_next(&line));
        tidy += *tidy != '\0';
    }
    *tidy = '\0';
}

/* The length of the "w3", "d" or "?" that stands at `at`, or 0. */
static size_t value_length(const char *at)
{
    if (!*at || !strchr("wld?", *at))
        return 0;
    size_t length = 1 + strspn(at + 1, DIGITS);
    return at[length] == '\0' || at[length] == ' ' ? length : 0;
}

static void cut_numbered_twin(char *tidy)
{
    enum { BOARD_WIDTH = 11 };
    static const char *const twins[] = {"1 | 2 | 3", "4 | 5 | 6", "7 | 8 | 9"};
    for (int row = 0; row < 3; row++) {
        char *twin = strstr(tidy, twins[row]);
        const char *bar = strchr(tidy, '|');
        if (twin && twin - tidy > BOARD_WIDTH && bar < twin && strncmp(twin - 4, "    ", 4) == 0)
            *twin = '\0';
    }
}

void ttt_tidy_drawing(char *tidy, int row_label)
{
    if (row_label > 0) {
        char *rest = NULL;
        if (strtol(tidy, &rest, 10) == row_label && *rest && strchr(" |,;\t", *rest))
            memmove(tidy, rest + 1, strlen(rest + 1) + 1);
    } else if (strchr(tidy, '|')) {
        cut_numbered_twin(tidy);
    } else {
        return;
    }
    for (char *at = tidy; *at; at++) {
        size_t length = value_length(at + 1);
        if (length > 0 && *at == ':' && at > tidy && ttt_is_digit(at[-1])) {
            memset(at, ' ', length + 1);
        } else if (length > 0 && *at == ' ' && row_label > 0) {
            memset(at + 1, ' ', length);
            at[1] = '.';
        }
    }
}

static void remove_quotes(char *tidy)
{
    bool quoted = false;
    bool just_closed = false;
    char *to = tidy;
    for (const char *from = tidy; *from; from++) {
        if (*from == '"') {
            if (just_closed)
                *to++ = TTT_GROUP_SEPARATOR;
            just_closed = quoted;
            quoted = !quoted;
        } else if (quoted || *from != ' ') {
            *to++ = *from;
            just_closed = false;
        }
    }
    *to = '\0';
}

static void remove_brackets(char *tidy)
{
    char *to = tidy;
    const char *from = tidy + strspn(tidy, " \t");
    if (!*from || !strchr(OPENING CLOSING, *from))
        from = tidy;
    while (*from) {
        const char *after = from + 1;
        if (strchr(CLOSING, *from)) {
            const char *next = after + strspn(after, " \t,;" CLOSING);
            bool another = *next && strchr(OPENING, *next);
            if (another)
                *to++ = TTT_GROUP_SEPARATOR;
            if (another || !*next)
                after = next;
        } else if (!strchr(OPENING, *from)) {
            *to++ = *from;
        }
        from = after;
    }
    *to = '\0';
}

void ttt_tidy_wrapping(char *tidy)
{
    if (strchr(tidy, '"'))
        remove_quotes(tidy);
    if (strpbrk(tidy, OPENING CLOSING))
        remove_brackets(tidy);
}

bool ttt_is_column_header(const char *tidy)
{
    char expected = 'a';
    for (; *tidy; tidy++) {
        if (*tidy == expected && !ttt_is_letter(tidy[1]))
            expected++;
        else if (!strchr(" \t|,;\"", *tidy))
            return false;
    }
    return expected - 'a' >= TTT_MIN_SIDE;
}

bool ttt_is_rule(const char *tidy, bool in_grid, int cols, int area)
{
    if (tidy[strspn(tidy, "-+=|: \t")] != '\0')
        return false;
    if (strpbrk(tidy, "+="))
        return true;
    if (strchr(tidy, '|')) /* "-|-|-" is a row, and "---|---|---" alone is a board */
        return strstr(tidy, "--") && (in_grid || tidy[strspn(tidy, " ")] == '|');

    int dashes = 0;
    for (const char *at = tidy; *at; at++)
        dashes += *at == '-';
    return dashes > 0 && (in_grid || (dashes > cols && dashes != area && strstr(tidy, "-----")));
}

/* "positive", "no" and "v1" are words; "xoq" is a row with a slip in it. */
static bool is_word(const char *at, size_t length)
{
    size_t strange = 0;
    for (size_t i = 0; i < length; i++)
        strange += ttt_is_letter(at[i]) && !strchr("xob", at[i]);
    return strange >= 2 || (strange == 1 && length == 2);
}

char *ttt_find_label(char *tidy)
{
    for (char *at = tidy; *at;) {
        size_t length = 0;
        while (ttt_is_letter(at[length]) || ttt_is_digit(at[length]))
            length++;
        bool in_a_row = (at > tidy && at[-1] == '.') || (length == 2 && at[length] == '.');
        if (!in_a_row && is_word(at, length))
            return at;
        at += length > 0 ? length : 1;
    }
    return NULL;
}
