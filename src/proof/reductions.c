#include "proof/reductions.h"

#include <string.h>

ttt_bits ttt_undominated(const ttt_live_lines *lines, int sides, ttt_bits free_squares)
{
    ttt_bits on_all_its_lines[TTT_BITBOARD_SIZE];
    memset(on_all_its_lines, 0xFF, sizeof on_all_its_lines);
    ttt_bits kept = 0;
    for (const ttt_live_lines *side = lines; side < lines + sides; side++) {
        for (int i = 0; i < side->count; i++) {
            ttt_bits lacking = side->at[i] & free_squares;
            kept |= lacking;
            for (ttt_bits left = lacking; left; left &= left - 1)
                on_all_its_lines[ttt_first(left)] &= lacking;
        }
    }
    for (ttt_bits left = kept; left; left &= left - 1)
        if (ttt_several(on_all_its_lines[ttt_first(left)] & kept))
            kept &= ~ttt_lowest(left);
    return kept;
}

static ttt_bits lowest_two(ttt_bits bits)
{
    return ttt_lowest(bits) | ttt_lowest(bits & (bits - 1));
}

/* Lines that share two squares are neighbours, so a pair's lines are one run of the list. */
static bool drop_paired_lines(ttt_live_lines *lines, ttt_bits free_squares, ttt_pairs *pairs)
{
    ttt_bits later[TTT_MOST_LIVE_LINES];
    ttt_bits seen = 0;
    for (int i = lines->count - 1; i >= 0; i--) {
        later[i] = seen;
        seen |= lines->at[i];
    }
    int kept = 0;
    for (int i = 0; i < lines->count; i++) {
        int last = i;
        ttt_bits shared = lines->at[i] & free_squares;
        while (ttt_several(shared) && !ttt_several(shared & ~later[last]))
            shared &= lines->at[++last];
        if (ttt_several(shared)) {
            ttt_pairs_add(pairs, lowest_two(shared & ~later[last]));
            i = last;
        } else {
            free_squares &= ~lines->at[i];
            lines->at[kept++] = lines->at[i];
        }
    }
    bool dropped = kept < lines->count;
    lines->count = kept;
    return dropped;
}

/* Returns the two squares of the forcing move and its answer, or nothing. */
static ttt_bits make_forcing_move(ttt_live_lines *lines, ttt_bits *free_squares)
{
    ttt_bits once = 0;
    ttt_bits twice = 0;
    for (int i = 0; i < lines->count; i++) {
        if (!ttt_several(lines->at[i] & *free_squares))
            return 0;
        twice |= once & lines->at[i];
        once |= lines->at[i];
    }
    for (int i = 0; i < lines->count; i++) {
        ttt_bits lacking = lines->at[i] & *free_squares;
        if (lacking & ~twice && !ttt_over_two(lacking)) {
            *free_squares &= ~lacking;
            ttt_live_lines_block(lines, lines, lacking & ~twice);
            ttt_live_lines_advance(lines, lines, *free_squares);
            return lacking;
        }
    }
    return 0;
}

void ttt_reduce(ttt_live_lines *lines, ttt_bits *free_squares, ttt_reductions *reduced)
{
    reduced->pairs.count = 0;
    reduced->pairs.squares = reduced->forced = 0;
    for (;;) {
        if (drop_paired_lines(lines, *free_squares, &reduced->pairs))
            continue;
        ttt_bits forced = make_forcing_move(lines, free_squares);
        if (!forced)
            return;
        ttt_pairs_add(&reduced->pairs, forced);
        reduced->forced |= forced;
    }
}
