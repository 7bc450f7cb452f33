/* A position of the real game, seen as one side's attempt to win. The defender's lines count too:
 * its threats must be answered. */
#ifndef TTT_ENGINE_PROOF_DFPN_POSITION_H
#define TTT_ENGINE_PROOF_DFPN_POSITION_H

#include "engine/proof/prover.h"

enum { TTT_ATTACKER, TTT_DEFENDER, TTT_NEITHER };

typedef struct {
    ttt_live_lines lines[2];
    ttt_bits free_squares;
    int mover;
} ttt_dfpn_position;

/* `to` may be `from`. */
void ttt_dfpn_play(ttt_dfpn_position *to, const ttt_dfpn_position *from, ttt_bits move);

/* Plays the blocks that are forced. Returns the side that then gets its way at once, if any. */
int ttt_dfpn_follow_threats(ttt_dfpn_position *position);

/* Marks and squares that are on no live line are left out, so that more positions are alike. */
ttt_entry ttt_dfpn_entry(const ttt_prover *prover, const ttt_dfpn_position *position);

/* Needs a position without threats. Returns whether the mover gets its way by a chain of threats.
 * `moves` gets the first of them; else every move that might do, which can be none. */
bool ttt_dfpn_choices(const ttt_prover *prover, const ttt_dfpn_position *position, ttt_bits *moves);

/* Lists `moves`, the most promising first, and returns how many there are. */
int ttt_dfpn_rank(const ttt_dfpn_position *position, ttt_bits moves,
                  unsigned char ranked[TTT_BITBOARD_SIZE]);

#endif
