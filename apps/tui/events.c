#include "tui/events.h"

#include <string.h>

#include "text/scan.h"
#include "text/utf8.h"

enum { LONGEST_SEQUENCE = 32, X10_LENGTH = 6, X10_OFFSET = 32, MODIFIER_BITS = 4 | 8 | 16 };

static event mouse_event(int button, int column, int row)
{
    return (event){(button & ~MODIFIER_BITS) == 0 ? CLICK : IGNORED, column - 1, row - 1};
}

static int next_number(const char **at)
{
    int number = 0;
    for (; ttt_is_digit(**at); (*at)++)
        number = number < 100000 ? number * 10 + **at - '0' : number;
    *at += **at == ';';
    return number;
}

static event sequence_event(const char *parameters, char final)
{
    if (*parameters == '<') {
        parameters++;
        int button = next_number(&parameters);
        int column = next_number(&parameters);
        return mouse_event(final == 'M' ? button : -1, column, next_number(&parameters));
    }
    if (final == '~') {
        int number = next_number(&parameters);
        if (number == 200 || number == 201)
            return (event){.key = number == 200 ? PASTE_BEGINS : PASTE_ENDS};
        return (event){.key = number == 1 || number == 7   ? HOME
                              : number == 4 || number == 8 ? END
                                                           : IGNORED};
    }
    static const char finals[] = "ABCDHFZ"; /* in the order of the keys */
    const char *found = strchr(finals, final);
    return (event){.key = found ? ARROW_UP + (int)(found - finals) : IGNORED};
}

/* Needs ESC and then [ or O. */
static int decode_sequence(const char *bytes, int count, event *e)
{
    if (strncmp(bytes + 1, "[M", 2) == 0) {
        if (count < X10_LENGTH)
            return 0;
        const unsigned char *report = (const unsigned char *)bytes + 3;
        *e = mouse_event(report[0] - X10_OFFSET, report[1] - X10_OFFSET, report[2] - X10_OFFSET);
        return X10_LENGTH;
    }
    if (strncmp(bytes + 1, "[[", 2) == 0) /* a function key on the Linux console */
        return count < 4 ? 0 : 4;
    for (int at = 2; at < count; at++) {
        if (bytes[at] >= '@' && bytes[at] <= '~') {
            *e = sequence_event(bytes + 2, bytes[at]);
            return at + 1;
        }
        if (bytes[at] < ' ' || at == LONGEST_SEQUENCE)
            return at;
    }
    return 0;
}

int decode_event(const char *bytes, int count, bool complete, event *e)
{
    *e = (event){.key = IGNORED};
    if (count == 0 || (count == 1 && bytes[0] == ESCAPE && !complete))
        return 0;
    if (bytes[0] == ESCAPE && (bytes[1] == '[' || bytes[1] == 'O')) {
        int used = decode_sequence(bytes, count, e);
        return used == 0 && complete ? count : used;
    }

    const char *after = bytes;
    uint32_t code = ttt_utf8_next(&after);
    if (code == TTT_BAD_CHARACTER)
        return count < 4 && !complete ? 0 : 1;
    e->key = code == '\n' ? ENTER : code == '\b' ? BACKSPACE : (int)code;
    return (int)(after - bytes);
}

int with_vi_keys(int key)
{
    return key == 'k'   ? ARROW_UP
           : key == 'j' ? ARROW_DOWN
           : key == 'l' ? ARROW_RIGHT
           : key == 'h' ? ARROW_LEFT
                        : key;
}
