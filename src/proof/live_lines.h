/* The lines that one side can still complete, each as a set of squares. A line lacks those of its
 * squares that are in the set `free_squares`, which the caller keeps. */
#ifndef TTT_PROOF_LIVE_LINES_H
#define TTT_PROOF_LIVE_LINES_H

#include "rules/bits.h"

enum {
    TTT_BITBOARD_SIZE = 64,
    /* No line lacks all that its neighbour does, so in one direction each has a first free square
     * of its own. */
    TTT_MOST_LIVE_LINES = 4 * TTT_BITBOARD_SIZE,
    TTT_FULL_WEIGHT = 1 << 16,
};

/* Lines along one row, column or diagonal stay together, and in order. */
typedef struct {
    int count;
    ttt_bits at[TTT_MOST_LIVE_LINES];
} ttt_live_lines;

/* Pairs of squares, no two of which share one. */
typedef struct {
    int count;
    ttt_bits squares; /* of them all */
    ttt_bits at[TTT_BITBOARD_SIZE / 2];
} ttt_pairs;

static inline void ttt_pairs_add(ttt_pairs *pairs, ttt_bits pair)
{
    pairs->at[pairs->count++] = pair;
    pairs->squares |= pair;
}

/* Appends a line. Of two neighbours, one that lacks all that the other lacks is dropped: it can
 * never be completed first. */
static inline void ttt_live_lines_add(ttt_live_lines *lines, ttt_bits line, ttt_bits free_squares)
{
    int count = lines->count;
    if (count > 0 && !(lines->at[count - 1] & free_squares & ~line))
        return;
    while (count > 0 && !(line & free_squares & ~lines->at[count - 1]))
        count--;
    lines->at[count] = line;
    lines->count = count + 1;
}

/* Both may work in place. The first follows the owner's move, which left `free_squares`; the second
 * follows the opponent's marks on `squares`. */
void ttt_live_lines_advance(ttt_live_lines *to, const ttt_live_lines *from, ttt_bits free_squares);
void ttt_live_lines_block(ttt_live_lines *to, const ttt_live_lines *from, ttt_bits squares);

/* Every square of every line, free or not. */
ttt_bits ttt_live_lines_cover(const ttt_live_lines *lines);

/* The free squares that complete a line. */
ttt_bits ttt_live_lines_wins(const ttt_live_lines *lines, ttt_bits free_squares);

/* Adds `factor` times each line's weight to its free squares. The weight is the line's share of the
 * Erdős–Selfridge potential: it doubles with each mark. */
void ttt_live_lines_weigh(const ttt_live_lines *lines, ttt_bits free_squares, int factor,
                          int weights[TTT_BITBOARD_SIZE]);

#endif
