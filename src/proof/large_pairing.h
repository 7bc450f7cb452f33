/* The pairing of pairing.h on a board of any size. Here one pair often serves many lines, and the
 * groups must be split many times, so it goes on splitting for as long as that can help. Whatever
 * the matching finds is checked against every line before it counts. */
#ifndef TTT_PROOF_LARGE_PAIRING_H
#define TTT_PROOF_LARGE_PAIRING_H

#include "rules/lines.h"
#include "rules/square_set.h"

/* Lines along one row, column or diagonal stay together, and in order. */
typedef struct {
    int count;
    ttt_square_set at[TTT_MAX_LINES];
} ttt_large_lines;

/* The lines that hold no mark of the other side. */
void ttt_list_live_lines(const ttt_board *board, ttt_mark owner, ttt_large_lines *lines);

/* For those of the lines that miss `blocked`. Returns how many squares the best pairing found is
 * short of, or `most` if that is less. At 0, `pairs`, unless NULL, gets them, two squares each. */
int ttt_large_pair_off(const ttt_large_lines *lines, const ttt_square_set *blocked,
                       const ttt_square_set *free_squares, int most, ttt_squares *pairs);

#endif
