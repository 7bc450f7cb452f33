#include "claims.h"

#include <stdio.h>
#include <string.h>

#include "reference.h"

void for_all_3x3(void (*check)(const ttt_board *))
{
    for (int variant = 0; variant < 4; variant++) {
        ttt_rules rules = {3, 3, 3, variant / 2, variant % 2 ? TTT_O : TTT_X};
        assert_int_equal(for_each_open_position(rules, check), 5478 - 958);
    }
}

bool same_outcome(ttt_outcome a, ttt_outcome b)
{
    return a.value == b.value && a.plies == b.plies;
}

unsigned set_of(const ttt_squares *squares)
{
    unsigned set = 0;
    for (int i = 0; i < squares->count; i++)
        set |= 1U << squares->at[i];
    return set;
}

unsigned lines_for(const ttt_board *board, ttt_mark mark, int square, int lacking)
{
    static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    unsigned held[3] = {0};
    for (int at = 0; at < 9; at++)
        held[board->marks[at]] |= 1U << at;
    unsigned found = 0;
    for (int i = 0; i < 8; i++)
        if (lines[i] >> square & 1 && size_of(lines[i] & held[TTT_NOBODY]) == lacking &&
            size_of(lines[i] & held[mark]) == 3 - lacking)
            found |= lines[i];
    return found;
}

int size_of(unsigned set)
{
    return set ? (int)(set & 1) + size_of(set >> 1) : 0;
}

unsigned squares_for(ttt_board board, ttt_mark mark, int threats)
{
    unsigned set = 0;
    for (int square = 0; square < 9; square++) {
        if (board.marks[square])
            continue;
        board.marks[square] = (unsigned char)mark;
        if (threats ? size_of(squares_for(board, mark, 0)) >= threats
                    : reference_has_line(&board.rules, board.marks, mark))
            set |= 1U << square;
        board.marks[square] = TTT_NOBODY;
    }
    return set;
}

static const char *whole;
static char unread[512];
static unsigned listed;
static long times_said[64];

/* If the sentence has `phrase`, where & is the mover and @ the opponent, rubs it out with the
 * squares that it lists, and puts those in `listed`. */
static bool says(int index, const char *phrase, ttt_mark mover)
{
    char words[128] = {0};
    for (size_t i = 0; phrase[i]; i++)
        words[i] = (char)(phrase[i] == '&'   ? ".XO"[mover]
                          : phrase[i] == '@' ? ".OX"[mover]
                                             : phrase[i]);
    char *start = strstr(unread, words);
    if (!start)
        return false;
    char *at = start + strlen(words);
    for (listed = 0; at[-1] == ' ' && *at >= '1' && *at <= '9';) {
        listed |= 1U << (*at++ - '1');
        size_t joint = strspn(at, ", andor");
        at += at[joint] >= '1' && at[joint] <= '9' ? joint : 0;
    }
    memset(start, '.', (size_t)(at - start));
    times_said[index]++;
    return true;
}

void check_claims(const claim *claims, int count, int first, ttt_mark mover)
{
    for (int i = 0; i < count; i++)
        if (says(first + i, claims[i].phrase, mover) &&
            (!claims[i].holds || listed != claims[i].squares))
            fail_msg("\"%s\" is false in: %s", claims[i].phrase, whole);
}

void start_reading(const char *sentence)
{
    whole = sentence;
    snprintf(unread, sizeof unread, "%s", sentence);
}

void assert_all_is_read(void)
{
    if (unread[strspn(unread, "., ")] != '\0')
        fail_msg("nothing checked \"%s\" in: %s", unread, whole);
}

long times_claimed(int index)
{
    return times_said[index];
}
