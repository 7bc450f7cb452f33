#include "proof/large_pairing.h"

#include <string.h>

enum { MOST_GROUPS = TTT_MAX_SQUARES / 2 };

typedef struct {
    ttt_square_set choice; /* the squares that all its lines lack */
    int from, to;          /* its lines */
    int wants;             /* how many more squares */
} group;

typedef struct {
    ttt_large_lines lacks; /* what each line lacks */
    int count;
    group groups[MOST_GROUPS];
    ttt_square_set taken;
    ttt_square_set tried; /* after a failure: the squares that too many groups compete for */
    unsigned char owner[TTT_MAX_SQUARES];
} matching;

void ttt_list_live_lines(const ttt_board *board, ttt_mark owner, ttt_large_lines *lines)
{
    ttt_line all[TTT_MAX_LINES];
    int count = ttt_list_lines(&board->rules, all);
    lines->count = 0;
    for (const ttt_line *line = all; line < all + count; line++) {
        ttt_square_set squares = {{0}};
        bool live = true;
        for (int i = 0, square = line->first; i < board->rules.line; i++, square += line->step) {
            live &= board->marks[square] != ttt_other(owner);
            ttt_put(&squares, square, true);
        }
        if (live)
            lines->at[lines->count++] = squares;
    }
}

static group part_of(const matching *m, int from, int to)
{
    group part = {m->lacks.at[from], from, to, 2};
    for (int line = from + 1; line < to; line++)
        ttt_intersect(&part.choice, &m->lacks.at[line]);
    return part;
}

static bool take(matching *m, int index, int square)
{
    ttt_put(&m->taken, square, true);
    m->owner[square] = (unsigned char)index;
    return true;
}

/* Gives a group one more square, moving other groups to other squares where need be. */
static bool augment(matching *m, int index)
{
    ttt_square_set spare = ttt_without(&m->groups[index].choice, &m->taken);
    if (ttt_any(&spare))
        return take(m, index, ttt_first_of(&spare));
    ttt_square_set wanted = ttt_without(&m->groups[index].choice, &m->tried);
    ttt_unite(&m->tried, &wanted);
    for (int square; (square = ttt_take_first(&wanted)) != TTT_NO_SQUARE;)
        if (m->owner[square] != index && augment(m, m->owner[square]))
            return take(m, index, square);
    return false;
}

/* How far a part could reach out of the crowded squares: for its pair first, and then at all. */
static int escape_of(const matching *m, const group *part)
{
    ttt_square_set outside = ttt_without(&part->choice, &m->tried);
    ttt_square_set spare = ttt_without(&outside, &m->taken);
    int count = ttt_count_set(&outside);
    return 64 * (count < 2 ? count : 2) +
           (ttt_count_set(&spare) < 3 ? 4 * ttt_count_set(&spare) : 12) + (count < 4 ? count : 4);
}

/* Splits the crowded group whose halves get away best. It asks for two more squares, so they must
 * find three outside for it to help. */
static bool split_one(matching *m)
{
    int best = 3 * 64 - 1;
    int index = -1;
    group halves[2];
    for (int i = 0; i < m->count && m->count < MOST_GROUPS; i++) {
        const group *whole = &m->groups[i];
        ttt_square_set outside = ttt_without(&whole->choice, &m->tried);
        for (int at = whole->from + 1; !ttt_any(&outside) && at < whole->to; at++) {
            group parts[] = {part_of(m, whole->from, at), part_of(m, at, whole->to)};
            int escape = escape_of(m, &parts[0]) + escape_of(m, &parts[1]);
            if (escape > best) {
                best = escape;
                index = i;
                memcpy(halves, parts, sizeof halves);
            }
        }
    }
    if (index < 0)
        return false;
    ttt_square_set held = m->groups[index].choice;
    for (int square; (square = ttt_take_first(&held)) != TTT_NO_SQUARE;)
        if (ttt_has(&m->taken, square) && m->owner[square] == index)
            ttt_put(&m->taken, square, false);
    m->groups[index] = halves[0];
    m->groups[m->count++] = halves[1];
    return true;
}

/* Returns how many squares are lacking, or about `most`. */
static int serve(matching *m, int most)
{
    int shortfall = 0;
    for (int i = 0; i < m->count && shortfall < most; i++) {
        if (m->groups[i].wants == 0)
            continue;
        m->tried = (ttt_square_set){{0}};
        if (augment(m, i)) {
            m->groups[i--].wants--;
        } else if (split_one(m)) {
            i = -1;
        } else {
            shortfall += m->groups[i].wants;
            m->groups[i].wants = 0;
        }
    }
    return shortfall;
}

/* A square has one owner, so the pairs share none. */
static bool blocks_every_line(const matching *m, ttt_squares *listed)
{
    ttt_square_set pairs[MOST_GROUPS] = {{{0}}};
    ttt_square_set left = m->taken;
    for (int square; (square = ttt_take_first(&left)) != TTT_NO_SQUARE;)
        ttt_put(&pairs[m->owner[square]], square, true);
    int blocked = 0;
    for (int i = 0; i < m->count; i++) {
        for (int line = m->groups[i].from; line < m->groups[i].to; line++) {
            ttt_square_set outside = ttt_without(&pairs[i], &m->lacks.at[line]);
            blocked += ttt_count_set(&pairs[i]) == 2 && !ttt_any(&outside);
        }
    }
    if (listed)
        listed->count = 0;
    for (int i = 0; listed && i < m->count; i++)
        while (ttt_any(&pairs[i]))
            ttt_squares_add(listed, ttt_take_first(&pairs[i]));
    return blocked == m->lacks.count;
}

int ttt_large_pair_off(const ttt_large_lines *lines, const ttt_square_set *blocked,
                       const ttt_square_set *free_squares, int most, ttt_squares *pairs)
{
    matching m;
    m.lacks.count = m.count = 0;
    m.taken = (ttt_square_set){{0}};
    ttt_square_set cover = {{0}};
    for (int i = 0; i < lines->count; i++) {
        ttt_square_set hit = lines->at[i];
        ttt_intersect(&hit, blocked);
        if (ttt_any(&hit))
            continue;
        ttt_square_set *lacks = &m.lacks.at[m.lacks.count++];
        *lacks = lines->at[i];
        ttt_intersect(lacks, free_squares);
        ttt_unite(&cover, lacks);
    }
    for (int line = 0; line < m.lacks.count; line++) {
        group *last = m.count > 0 ? &m.groups[m.count - 1] : NULL;
        ttt_square_set shared = m.lacks.at[line];
        if (last)
            ttt_intersect(&shared, &last->choice);
        if (last && ttt_has_several(shared))
            *last = (group){shared, last->from, line + 1, 2};
        else if (m.count < MOST_GROUPS)
            m.groups[m.count++] = (group){m.lacks.at[line], line, line + 1, 2};
        else
            return most;
    }
    if (2 * m.count - ttt_count_set(&cover) >= most)
        return most;
    int shortfall = serve(&m, most);
    return shortfall == 0 ? !blocks_every_line(&m, pairs) : shortfall < most ? shortfall : most;
}
