/* What is left of a position for a proof: its free squares as the bits of one word, and each
 * line that a side can still complete as the bits that it lacks.
 *
 *     X . .        - 0 1        X lacks {0,1} {2,4} ...
 *     . O .   ->   2 - 3        O lacks {2,3} {0,5} {1,4} ...
 *     . . .        4 5 6
 *
 * Side 0 is the one to move. A search then needs only the bits that each side has taken since. */
#ifndef TTT_PROOF_BITBOARD_H
#define TTT_PROOF_BITBOARD_H

#include "proof/live_lines.h"
#include "rules/lines.h"
#include "rules/symmetry.h"

typedef struct {
    bool misere;
    int size;
    ttt_bits all;
    unsigned char square_of[TTT_BITBOARD_SIZE];
    unsigned char bit_of[TTT_MAX_SQUARES];
    ttt_live_lines lines[2];
    /* The turns and flips that leave the position as it is. The first changes nothing. */
    int symmetries;
    int ways[TTT_MAX_SYMMETRIES]; /* as ttt_turned takes them */
    int inverse[TTT_MAX_SYMMETRIES];
    ttt_bits images[TTT_MAX_SYMMETRIES][8][256]; /* of each byte of a set */
} ttt_bitboard;

/* Whether there are bits enough for the free squares, or at least for those on live lines. */
bool ttt_fits_bitboard(const ttt_board *board);

/* Needs a game that is not over, and fits. */
void ttt_bitboard_load(ttt_bitboard *bitboard, const ttt_board *board);

/* Nothing for a square that was left out. */
static inline ttt_bits ttt_bit_at(const ttt_bitboard *bitboard, int square)
{
    return bitboard->bit_of[square] < TTT_BITBOARD_SIZE ? ttt_bit(bitboard->bit_of[square]) : 0;
}

static inline ttt_bits ttt_image(const ttt_bitboard *bitboard, int symmetry, ttt_bits bits)
{
    if (symmetry == 0)
        return bits;
    ttt_bits image = 0;
    for (int byte = 0; bits; byte++, bits >>= 8)
        image |= bitboard->images[symmetry][byte][bits & 255];
    return image;
}

/* Turns a pair of sets into the least of its images, and returns the symmetry that did it. */
int ttt_bitboard_normalise(const ttt_bitboard *bitboard, ttt_bits pair[2]);

#endif
