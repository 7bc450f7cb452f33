#include "proof/pairing.h"

enum {
    MOST_GROUPS = 64,
    LEAST_FOR_A_SPLIT = 3, /* new squares: with fewer, the halves would need the two old ones */
};

typedef struct {
    ttt_bits choice; /* the squares that all its lines lack */
    short from, to;  /* its lines */
    short wants;     /* how many more squares */
} group;

typedef struct {
    int count, shortfall;
    ttt_bits taken, needy;
    ttt_bits tried; /* between searches: squares from which no spare one can be reached */
    unsigned char owner[TTT_BITBOARD_SIZE];
    group groups[MOST_GROUPS];
} matching;

static group group_from(const ttt_live_lines *lines, ttt_bits free_squares, int from)
{
    ttt_bits choice = lines->at[from] & free_squares;
    int to = from + 1;
    while (to < lines->count && ttt_several(choice & lines->at[to]))
        choice &= lines->at[to++];
    return (group){choice, (short)from, (short)to, 2};
}

static void take(matching *m, int index, ttt_bits squares)
{
    m->taken |= ttt_lowest(squares);
    m->owner[ttt_first(squares)] = (unsigned char)index;
}

/* Gives a group one more square, moving other groups to other squares where need be. */
static bool augment(matching *m, int index)
{
    ttt_bits choice = m->groups[index].choice;
    ttt_bits wanted = choice & ~m->taken;
    if (wanted) {
        take(m, index, wanted);
        return true;
    }
    wanted = choice & ~m->tried;
    m->tried |= wanted;
    for (; wanted; wanted &= wanted - 1) {
        int owner = m->owner[ttt_first(wanted)];
        if (m->groups[owner].choice & ~m->tried && augment(m, owner)) {
            take(m, index, wanted);
            return true;
        }
    }
    return false;
}

/* Serves the groups that want squares, and gives up once it is `most` short. */
static void serve(matching *m, int most)
{
    m->shortfall = 0;
    m->tried = 0;
    for (ttt_bits left = m->needy; left && m->shortfall < most; left &= left - 1) {
        group *g = &m->groups[ttt_first(left)];
        for (ttt_bits hopeless = m->tried; g->wants > 0 && augment(m, ttt_first(left)); g->wants--)
            m->tried = hopeless;
        m->shortfall += g->wants;
        if (g->wants == 0)
            m->needy &= ~ttt_lowest(left);
    }
}

/* A group's lines lie in a row and in order, so those between hold whatever both ends do. */
static group part_of(const ttt_live_lines *lines, ttt_bits free_squares, int from, int to)
{
    return (group){lines->at[from] & lines->at[to - 1] & free_squares, (short)from, (short)to, 2};
}

static void try_splitting(matching *m, int index, const ttt_live_lines *lines,
                          ttt_bits free_squares)
{
    const group whole = m->groups[index];
    for (int at = whole.from + 1; at < whole.to && m->count < MOST_GROUPS; at++) {
        group first = part_of(lines, free_squares, whole.from, at);
        group second = part_of(lines, free_squares, at, whole.to);
        if (ttt_count((first.choice | second.choice) & ~m->tried) < LEAST_FOR_A_SPLIT)
            continue;
        matching trial = *m;
        for (ttt_bits left = whole.choice & m->taken; left; left &= left - 1)
            if (m->owner[ttt_first(left)] == index)
                trial.taken &= ~ttt_lowest(left);
        trial.needy |= ttt_bit(index) | ttt_bit(trial.count);
        trial.groups[index] = first;
        trial.groups[trial.count++] = second;
        serve(&trial, m->shortfall);
        if (trial.shortfall < m->shortfall) {
            *m = trial;
            return;
        }
    }
}

/* A square can be given up if its group has another choice that can. Each leans on one that was
 * found earlier, so the swaps cannot go round; but they serve for one square at a time, not two. */
static ttt_bits essential_squares(const matching *m)
{
    ttt_bits essential = m->taken;
    for (ttt_bits before = 0; before != essential;) {
        before = essential;
        for (ttt_bits left = essential; left; left &= left - 1)
            if (m->groups[m->owner[ttt_first(left)]].choice & ~essential)
                essential &= ~ttt_lowest(left);
    }
    return essential;
}

/* Most groups can be served at once, if each leaves alone what others could use. */
static void serve_greedily(matching *m)
{
    ttt_bits later[MOST_GROUPS];
    ttt_bits seen = 0;
    for (int i = m->count - 1; i >= 0; i--) {
        later[i] = seen;
        seen |= m->groups[i].choice;
    }
    for (int i = 0; i < m->count; i++) {
        group *g = &m->groups[i];
        for (ttt_bits spare; g->wants > 0 && (spare = g->choice & ~m->taken); g->wants--)
            take(m, i, spare & ~later[i] ? spare & ~later[i] : spare);
        m->needy |= g->wants ? ttt_bit(i) : 0;
    }
}

static inline int match(matching *m, const ttt_live_lines *lines, ttt_bits free_squares, int most)
{
    m->count = 0;
    m->taken = m->needy = 0;
    for (int line = 0; line < lines->count; line = m->groups[m->count++].to) {
        if (m->count == MOST_GROUPS)
            return most;
        m->groups[m->count] = group_from(lines, free_squares, line);
    }
    free_squares &= ttt_live_lines_cover(lines);
    int surplus = ttt_count(free_squares) - 2 * m->count;
    if (-surplus >= most)
        return most;

    serve_greedily(m);
    /* A split asks for two more squares, and makes up for two at best. */
    int hopeless = 2 * most + surplus;
    serve(m, hopeless);
    if (m->shortfall >= hopeless)
        return most;
    for (int i = 0, count = m->count; i < count && m->shortfall > 0; i++)
        if (!(m->groups[i].choice & ~m->tried) &&
            ttt_count(free_squares & ~m->taken) >= LEAST_FOR_A_SPLIT)
            try_splitting(m, i, lines, free_squares);
    return m->shortfall < most ? m->shortfall : most;
}

int ttt_pair_off(const ttt_live_lines *lines, ttt_bits free_squares, int most, ttt_bits *essential)
{
    matching m;
    int shortfall = match(&m, lines, free_squares, most);
    if (shortfall == 0)
        *essential = essential_squares(&m);
    return shortfall;
}

/* Returns the squares that stay in use. One that is spared counts as taken and tried, so that no
 * group moves onto it. */
static ttt_bits spare(matching *m, ttt_bits wanted)
{
    ttt_bits spared = wanted & ~m->taken;
    m->taken |= spared;
    for (ttt_bits left = wanted & ~spared; left; left &= left - 1) {
        m->tried = spared | ttt_lowest(left);
        if (augment(m, m->owner[ttt_first(left)]))
            spared |= ttt_lowest(left);
    }
    return m->taken & ~spared;
}

bool ttt_add_pairing(const ttt_live_lines *lines, ttt_bits free_squares, ttt_bits to_spare,
                     ttt_pairs *pairs)
{
    matching m;
    if (match(&m, lines, free_squares, 1) > 0)
        return false;
    ttt_bits held[MOST_GROUPS] = {0};
    for (ttt_bits left = spare(&m, to_spare); left; left &= left - 1)
        held[m.owner[ttt_first(left)]] |= ttt_lowest(left);
    for (int i = 0; i < m.count; i++)
        ttt_pairs_add(pairs, held[i]);
    return true;
}

void ttt_weigh_groups(const ttt_live_lines *lines, ttt_bits free_squares,
                      int weights[TTT_BITBOARD_SIZE])
{
    for (int line = 0; line < lines->count;) {
        group g = group_from(lines, free_squares, line);
        int weight = 2 * TTT_FULL_WEIGHT / (ttt_count(g.choice) + 4);
        for (ttt_bits left = g.choice; left; left &= left - 1)
            weights[ttt_first(left)] += weight;
        line = g.to;
    }
}
