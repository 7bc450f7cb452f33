/* The proof-number search of dfpn.h on a board of any size. The network says which moves to look at
 * first and how hard each looks, so the attacker works on a few and the rest wait; it is never
 * believed. A proof number of 0 still means that every defence was met, or left out for one of the
 * three reasons below. All need that an extra mark never hurts.
 *
 * 1. Against a chain of fours, only the squares of its zone can help (forcing_chain.h).
 * 2. Where the position is the same turned or flipped, so are a move and its image.
 * 3. After a quiet move, the defender first passes. If the attacker cannot win even then, it cannot
 *    win at all. If it can, the proof has a zone, outside which one more defending mark would
 *    change nothing; and a move outside it is just such a mark. Each real defence that fails
 *    narrows the rest in the same way, since a mark alone does no more than it would beside that
 *    defence.
 *
 * A proof's zone is built from the end of the game backwards. It holds the zones of the positions
 * that follow, the moves that lead to them, and at every step the defender's lines that lack two or
 * fewer. So with a mark z outside it, every move of the proof is still free, every threat stands,
 * and the defender has no threat that it had not before. What is left is to show that z gives it no
 * new defence, where it has a choice:
 *
 * - After a four there is one square to block, z or no z.
 * - Against a chain, a move m outside the chain's zone might now help by making a four together
 *   with z. That needs a line that lacks three, so those lines are added:
 *
 *       O O . . .      With z on it, m makes a four. With z elsewhere, m makes only a three.
 *
 * - After a quiet move, the defences left out relied on there being one extra mark, not two. So the
 *   zone of such a position is the whole board.
 *
 * A disproof number of 0 is as sure: the attacker's moves are cut down only by 1 and 2, and a
 * position counts as held only by the defender's own win, a full board or a pairing. */
#ifndef TTT_PROOF_LARGE_DFPN_H
#define TTT_PROOF_LARGE_DFPN_H

#include "eval/network.h"
#include "proof/large_pairing.h"
#include "proof/prover.h"

/* It bears on speed, never on an answer. */
enum { TTT_SOLVER_VCF_STEPS = 40 };

/* The quiet move that the side to move was last seen to work on; none while `defences` is 0. */
typedef struct {
    int move;
    int defences; /* that are left to meet */
} ttt_large_progress;

typedef struct {
    ttt_prover *prover; /* for its budget, its switches and its table */
    ttt_patterns *board;
    const ttt_network *network;
    ttt_board start;
    ttt_large_lines lines[2]; /* of X and O at the start */
    int shortfalls[2];        /* of a pairing against each */
    bool looks_lost[2];       /* to the network: the side to move, and the other */
    ttt_large_progress progress;
    ttt_feature_sums sums[TTT_MAX_SQUARES + 1]; /* by ply */
} ttt_large_prover;

/* Forgets the last position. It needs `board` and the prover's table untouched from then on. */
void ttt_large_load(ttt_large_prover *large, ttt_prover *prover, ttt_patterns *board,
                    const ttt_network *network, const ttt_board *start);

/* As ttt_dfpn_win. */
ttt_win_result ttt_large_win(ttt_large_prover *large, ttt_win_query query);

#endif
