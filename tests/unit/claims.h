/* The coach's words about 3x3, read back and held against the board. Sets of squares are bits. */
#ifndef TESTS_CLAIMS_H
#define TESTS_CLAIMS_H

#include "support.h"

void for_all_3x3(void (*check)(const ttt_board *));
bool same_outcome(ttt_outcome a, ttt_outcome b);
int size_of(unsigned set);
unsigned set_of(const ttt_squares *squares);

/* The free squares on which `mark` leaves itself at least `threats` winning ones; with 0, those
 * on which it completes a line. */
unsigned squares_for(ttt_board board, ttt_mark mark, int threats);

/* The lines through `square` that `mark` lacks so many marks of, and the other has not touched. */
unsigned lines_for(const ttt_board *board, ttt_mark mark, int square, int lacking);

/* In a phrase, & is the mover and @ the opponent. One that ends in a space lists `squares`. */
typedef struct {
    const char *phrase;
    bool holds;
    unsigned squares;
} claim;

/* Rubs each claim that is made out of the sentence, and fails if it is false. `first` numbers them
 * for times_claimed. */
void start_reading(const char *sentence);
void check_claims(const claim *claims, int count, int first, ttt_mark mover);
void assert_all_is_read(void);
long times_claimed(int index);

#endif
