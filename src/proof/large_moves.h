/* The moves of one visit of large_dfpn.c, and the guesses that say which to search and how far.
 * Nothing here makes a number 0 or infinite, so all of it bears on speed and never on an answer.
 *
 * The numbers live here and not only in the table, so a small table cannot make the search loop. */
#ifndef TTT_PROOF_LARGE_MOVES_H
#define TTT_PROOF_LARGE_MOVES_H

#include "eval/network.h"

enum { TTT_PROOF, TTT_DISPROOF, TTT_INFINITE = 1 << 30 };

typedef struct {
    uint32_t of[2];
} ttt_numbers;

/* The first `opened` are in the order of their priors, and have numbers. */
typedef struct {
    int own; /* which number is the mover's */
    bool is_drawish;
    int count, opened;
    ttt_numbers leaf;
    uint32_t toll; /* on each move's first proof number */
    int32_t ratings[TTT_MAX_SQUARES];
    ttt_numbers numbers[TTT_MAX_SQUARES];
    uint16_t weights[TTT_MAX_SQUARES]; /* of the mover's numbers */
} ttt_large_moves;

typedef struct {
    int best;
    uint32_t least, second; /* of the mover's numbers, weighted */
    uint64_t all;           /* the opponent's, summed */
} ttt_tally;

static inline uint32_t ttt_at_most(uint64_t value, uint32_t most)
{
    return value < most ? (uint32_t)value : most;
}

/* Needs `own`, `is_drawish`, `count` and `ratings`. `score` is the network's for the attacker, and
 * `pass_size` that of the proof that a pass fails, or 0. */
void ttt_guess_numbers(ttt_large_moves *moves, int score, uint32_t pass_size);

/* Returns the index of the move that it opens. */
int ttt_open_move(ttt_large_moves *moves);

/* The mover needs one move to work, and its opponent needs all to fail. Of the open moves, only
 * those in `left` count. */
ttt_tally ttt_add_up(const ttt_large_moves *moves, const ttt_square_set *left);

/* The threshold for one move, in a position that has not reached its own. */
ttt_numbers ttt_share_of(const ttt_large_moves *moves, const ttt_tally *tally, int index,
                         ttt_numbers threshold);

#endif
