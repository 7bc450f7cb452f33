/* The position that a certificate has come to, and the earlier ones that it can refer to. */
#ifndef TTT_CERTIFICATE_POSITIONS_H
#define TTT_CERTIFICATE_POSITIONS_H

#include "eval/patterns.h"
#include "proof/large_pairing.h"
#include "proof/transposition.h"
#include "rules/symmetry.h"

typedef struct {
    const ttt_board *start;
    ttt_patterns patterns;
    ttt_square_set all_squares;
    ttt_square_set marks[2]; /* of X and O, those of the start included */
    ttt_large_lines lines;   /* every line of the board */
    int count;
    unsigned char moves[2 * TTT_MAX_SQUARES];                  /* since the start, with passes */
    int symmetries, ways[TTT_MAX_SYMMETRIES];                  /* that leave the start as it is */
    unsigned char images[TTT_MAX_SYMMETRIES][TTT_MAX_SQUARES]; /* by way */
    ttt_table kept; /* one that is lost is proved again */
    uint32_t kept_count;
} ttt_positions;

/* Needs zeros but for `kept`, which is open. */
void ttt_positions_start(ttt_positions *at, const ttt_board *start);

/* The move may be TTT_PASS. */
void ttt_positions_play(ttt_positions *at, int side, int move);
void ttt_positions_take_back(ttt_positions *at, int side);

bool ttt_has_live_line(const ttt_positions *at, int side);

/* Whether both sides have the same live lines, with the same squares lacking. */
bool ttt_is_even(const ttt_positions *at);

/* The ways that leave both the start and the position in hand as they are, a bit for each. */
unsigned ttt_symmetries_now(const ttt_positions *at);

/* Needs one of the start's ways. */
ttt_square_set ttt_image_of(const ttt_positions *at, int way, ttt_square_set squares);

typedef struct {
    ttt_large_key key; /* of the least image */
    int way_to_key;
    uint32_t number;
    int way;             /* that turns the earlier position into the one in hand */
    ttt_square_set zone; /* of the one in hand */
} ttt_kept_position;

/* With the opponent to move. It fills in the key even if the position is new. */
bool ttt_find_kept(const ttt_positions *at, int prover, ttt_kept_position *position);

/* Needs that key, and the zone. Of two positions, the one with less `work` is lost first. */
void ttt_keep_position(ttt_positions *at, const ttt_kept_position *position, uint64_t work);

#endif
