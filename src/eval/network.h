/* A small neural network that guesses who stands better, and which squares are worth trying. It
 * never proves anything. All its arithmetic is in integers, so every build gives the same answers.
 *
 *     a free square's four pairs of patterns -> a vector each -> the clipped sum: its features
 *     the features, summed over the board and over each region -> one hidden layer -> the score
 *     one square's features, and where it lies from the last two moves -> its prior
 *     on a close look, also the features of the squares in line with it -> a better prior
 *
 * Half of the features see the board as the mover does, and half as the opponent does, with the
 * same weights. A region is 2x2 blocks of 3x3 squares, so regions overlap; they tell threats that
 * work together from scattered ones. A move changes few squares, so the blocks' sums are carried
 * from one position to the next. */
#ifndef TTT_EVAL_NETWORK_H
#define TTT_EVAL_NETWORK_H

#include "eval/patterns.h"

enum {
    TTT_PAIRS = 256,
    TTT_HALF = 16,
    TTT_FEATURES = 2 * TTT_HALF,
    TTT_INPUTS = 2 * TTT_FEATURES, /* of the hidden layer: from the board, and from the regions */
    TTT_HIDDEN = 32,
    TTT_SHIFTERS = 16, /* the hidden units that also bear on the priors */
    TTT_BLOCK_SIDE = 3,
    TTT_BLOCKS_ACROSS = TTT_MAX_SIDE / TTT_BLOCK_SIDE,
    TTT_BLOCKS = TTT_BLOCKS_ACROSS * TTT_BLOCKS_ACROSS,
    TTT_REGIONS = (TTT_BLOCKS_ACROSS - 1) * (TTT_BLOCKS_ACROSS - 1),
    TTT_RINGS = 4, /* the square itself, and the eight in line with it at each distance */
    TTT_PADDED_SIDE = TTT_MAX_SIDE + 2 * (TTT_RINGS - 1),
    TTT_FAR = 6,                                 /* steps, from which all distances are alike */
    TTT_OFFSETS = (TTT_FAR + 1) * (TTT_FAR + 1), /* by the greater and the lesser distance */
    TTT_SPAN = 2 * TTT_MAX_SIDE + 1,
    /* The fixed points: what stands for 1 in each layer, and where each is clipped. */
    TTT_FEATURE_ONE = 64,
    TTT_MOST_FEATURE = 255,
    TTT_MOST_SUM = 16383,
    TTT_WEIGHT_ONE = 256,
    TTT_MOST_WEIGHT = 2047,
    TTT_SUM_SHRINK = 8, /* sums are large, so they enter a layer divided by this */
    TTT_RING_SHRINK = 4,
    TTT_ODDS_UNIT = 200, /* of a score and a prior: this much more multiplies the odds by e */
    TTT_MOST_ESTIMATE = 6000,
    TTT_VECTOR_ALIGNMENT = 64, /* a cache line; more than malloc gives */
};

/* Wherever there are two halves, the mover's comes first. */
typedef struct {
    int16_t pairs[TTT_PAIRS][TTT_HALF]; /* by 16 * the other's pattern + one's own */
    int16_t region[2][TTT_FEATURES]; /* of a feature's sum, and of its twin's in the other half */
    int16_t region_bias[TTT_FEATURES];
    int16_t typical[TTT_INPUTS]; /* is taken off each input, which makes learning much quicker */
    int16_t hidden[TTT_HIDDEN][TTT_INPUTS];
    int16_t hidden_bias[TTT_HIDDEN];
    int16_t score[TTT_HIDDEN];
    int16_t score_bias[1];
    int16_t ring[TTT_RINGS][TTT_FEATURES];
    int16_t ring_bias[TTT_FEATURES];
    int16_t prior[2 * TTT_FEATURES]; /* of a square's features, and of its rings' */
    /* What matters depends on how the game stands. */
    int16_t prior_shift[2 * TTT_FEATURES][TTT_SHIFTERS];
    int16_t recency[2][TTT_OFFSETS]; /* from the last move, and the one before */
} ttt_weights;

extern const ttt_weights ttt_tuned_weights;

/* By block. X's half comes first. */
typedef struct {
    _Alignas(TTT_VECTOR_ALIGNMENT) int16_t of[TTT_BLOCKS][TTT_FEATURES];
} ttt_feature_sums;

typedef struct {
    int score; /* for the mover */
    int16_t hidden[TTT_HIDDEN];
} ttt_estimate;

/* The weights that tell the halves apart, for one mover. */
typedef struct {
    int16_t region[2][TTT_FEATURES], region_bias[TTT_FEATURES];
    int16_t typical[TTT_INPUTS], hidden[TTT_HIDDEN][TTT_INPUTS];
    int16_t ring[TTT_RINGS][TTT_FEATURES], ring_bias[TTT_FEATURES];
    int16_t prior[2 * TTT_FEATURES], prior_shift[TTT_SHIFTERS][2 * TTT_FEATURES];
} ttt_mover_weights;

/* The weights laid out for speed: with X's half first, for either mover. */
typedef struct {
    const ttt_weights *weights;
    bool has_avx2;
    _Alignas(TTT_VECTOR_ALIGNMENT) int16_t pairs[TTT_PAIRS][TTT_FEATURES];
    ttt_mover_weights movers[2];
    /* By rows and columns. The third is zeros, for no move. */
    int16_t recency[3][TTT_SPAN * TTT_SPAN];
} ttt_network;

void ttt_network_load(ttt_network *network, const ttt_weights *weights);

/* The first works from nothing; the second from the sums before the board's latest move. */
void ttt_sum_features(const ttt_network *network, const ttt_patterns *board,
                      ttt_feature_sums *sums);
void ttt_update_sums(const ttt_network *network, const ttt_patterns *board,
                     const ttt_feature_sums *before, ttt_feature_sums *sums);

void ttt_evaluate(const ttt_network *network, const ttt_feature_sums *sums, int mover,
                  ttt_estimate *estimate);

/* A close look takes several times as long as a glance. */
typedef enum { TTT_GLANCE, TTT_CLOSE_LOOK } ttt_look;

/* Gives each move 256 * its prior + its square, so that the greatest is the most promising. */
void ttt_rate_moves(const ttt_network *network, const ttt_patterns *board,
                    const ttt_estimate *estimate, int mover, const ttt_squares *moves,
                    ttt_look look, int32_t *ratings);

/* Both take a column and a row of the largest board. */
static inline int ttt_block_at(int col, int row)
{
    return row / TTT_BLOCK_SIDE * TTT_BLOCKS_ACROSS + col / TTT_BLOCK_SIDE;
}

static inline int ttt_padded_place_at(int col, int row)
{
    return (row + TTT_RINGS - 1) * TTT_PADDED_SIDE + col + TTT_RINGS - 1;
}

/* The first of its four blocks. */
static inline int ttt_corner_of_region(int region)
{
    return region + region / (TTT_BLOCKS_ACROSS - 1);
}

static inline int ttt_rated_square(int32_t rating)
{
    return (int)((uint32_t)rating & 255);
}

static inline int ttt_rated_prior(int32_t rating)
{
    return (rating - ttt_rated_square(rating)) / 256;
}

/* An index of `recency`, for a square so many columns and rows from a move. */
static inline int ttt_offset_of(int cols, int rows)
{
    cols = cols < 0 ? -cols : cols;
    rows = rows < 0 ? -rows : rows;
    int greater = cols > rows ? cols : rows;
    return greater >= TTT_FAR ? TTT_FAR * (TTT_FAR + 1)
                              : greater * (TTT_FAR + 1) + cols + rows - greater;
}

#endif
