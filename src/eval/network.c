#include "eval/network.h"

#include <assert.h>
#include <string.h>

/* No sum can overflow while the weights are within TTT_MOST_WEIGHT, where the trainer keeps them.
 */
static_assert(TTT_DIRECTIONS * TTT_MOST_WEIGHT <= INT16_MAX, "a square's features");
static_assert(TTT_MAX_SQUARES * TTT_MOST_FEATURE <= UINT16_MAX, "their sum over the board");
static_assert(4 * 4 * TTT_BLOCK_SIDE * TTT_BLOCK_SIDE * TTT_MOST_FEATURE / 2 + TTT_MOST_WEIGHT <=
                  INT16_MAX,
              "a region");
static_assert(TTT_REGIONS * TTT_MOST_WEIGHT <= INT16_MAX, "the regions' sum");
static_assert(TTT_RINGS * 8 * TTT_MOST_FEATURE * 8 / TTT_RING_SHRINK + TTT_MOST_WEIGHT <= INT16_MAX,
              "the rings");
static_assert(1LL * TTT_INPUTS * TTT_MOST_SUM * TTT_MOST_WEIGHT <= INT32_MAX, "a hidden unit");
static_assert(1LL * TTT_HIDDEN * TTT_MOST_WEIGHT * TTT_MOST_WEIGHT <= INT32_MAX,
              "the score, and a prior's shift");
static_assert((2LL * TTT_FEATURES * TTT_MOST_FEATURE * TTT_MOST_SUM / TTT_WEIGHT_ONE +
               2LL * TTT_MOST_WEIGHT) *
                      TTT_ODDS_UNIT / TTT_FEATURE_ONE * 256 <
                  INT32_MAX - 256,
              "a rating");

/* The loops are written for the compiler to vectorize. On x86 each is compiled a second time for
 * AVX2, and the choice is made at run time. */
#if defined(__x86_64__) && defined(__GNUC__)
#define KERNEL static inline __attribute__((always_inline)) void
#define AVX2 static __attribute__((target("avx2"))) void
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#else
#define KERNEL static inline void
#define AVX2 static void
#define HAS_AVX2 false
#endif

/* `weighed` takes its weights this many times larger. */
enum { WIDEN = 16 };

static void lay_out_for(int mover, const ttt_weights *from, ttt_mover_weights *to)
{
    for (int i = 0; i < TTT_FEATURES; i++) {
        int at = i ^ mover * TTT_HALF;
        for (int half = 0; half < 2; half++)
            to->region[half][at] = (int16_t)(from->region[half][i] * WIDEN);
        to->region_bias[at] = from->region_bias[i];
        for (int far = 0; far < TTT_RINGS; far++)
            to->ring[far][at] = (int16_t)(from->ring[far][i] * WIDEN);
        to->ring_bias[at] = from->ring_bias[i];
    }
    for (int i = 0; i < TTT_INPUTS; i++) {
        int at = i ^ mover * TTT_HALF;
        to->typical[at] = (int16_t)(from->typical[i] * TTT_SUM_SHRINK);
        for (int unit = 0; unit < TTT_HIDDEN; unit++)
            to->hidden[unit][at] = from->hidden[unit][i];
        to->prior[at] = from->prior[i];
        for (int unit = 0; unit < TTT_SHIFTERS; unit++)
            to->prior_shift[unit][at] = from->prior_shift[i][unit];
    }
}

void ttt_network_load(ttt_network *network, const ttt_weights *weights)
{
    network->weights = weights;
    network->has_avx2 = HAS_AVX2;
    for (int pair = 0; pair < TTT_PAIRS; pair++) {
        for (int i = 0; i < TTT_HALF; i++) {
            network->pairs[pair][i] = weights->pairs[pair][i];
            network->pairs[pair][TTT_HALF + i] = weights->pairs[pair / 16 + pair % 16 * 16][i];
        }
    }
    for (int at = 0; at < TTT_SPAN * TTT_SPAN; at++) {
        int offset = ttt_offset_of(at % TTT_SPAN - TTT_MAX_SIDE, at / TTT_SPAN - TTT_MAX_SIDE);
        for (int age = 0; age < 3; age++)
            network->recency[age][at] = (int16_t)(age < 2 ? weights->recency[age][offset] : 0);
    }
    for (int mover = 0; mover < 2; mover++)
        lay_out_for(mover, weights, &network->movers[mover]);
}

static inline int16_t clipped(int16_t sum, int16_t most)
{
    int16_t positive = (int16_t)(sum > 0 ? sum : 0);
    return (int16_t)(positive < most ? positive : most);
}

/* sum * weight / shrink, as the high half of a product, which is one vector instruction. */
static inline int16_t weighed(int16_t sum, int16_t wide_weight, int shrink)
{
    int16_t wide_sum = (int16_t)(sum * (65536 / WIDEN / TTT_WEIGHT_ONE / shrink));
    return (int16_t)(wide_sum * wide_weight >> 16);
}

static inline int block_of(const ttt_patterns *board, int square)
{
    return ttt_block_at(board->centred[square].col, board->centred[square].row);
}

KERNEL features_of(const ttt_network *network, uint32_t patterns, int16_t *restrict features)
{
    const int16_t *a = network->pairs[patterns & 255];
    const int16_t *b = network->pairs[patterns >> 8 & 255];
    const int16_t *c = network->pairs[patterns >> 16 & 255];
    const int16_t *d = network->pairs[patterns >> 24];
    for (int i = 0; i < TTT_FEATURES; i++)
        features[i] = clipped((int16_t)(a[i] + b[i] + c[i] + d[i]), TTT_MOST_FEATURE);
}

void ttt_sum_features(const ttt_network *network, const ttt_patterns *board, ttt_feature_sums *sums)
{
    *sums = (ttt_feature_sums){{{0}}};
    ttt_square_set left = board->now->free_squares;
    for (int square; (square = ttt_take_first(&left)) != TTT_NO_SQUARE;) {
        int16_t features[TTT_FEATURES];
        features_of(network, board->at[square], features);
        int16_t *block = sums->of[block_of(board, square)];
        for (int i = 0; i < TTT_FEATURES; i++)
            block[i] = (int16_t)(block[i] + features[i]);
    }
}

/* One of a square's four vectors `was` one thing and `is` another. */
KERNEL add_change(int16_t *restrict block, const int16_t *was, const int16_t *is, const int16_t *b,
                  const int16_t *c, const int16_t *d)
{
    int16_t gained[TTT_FEATURES];
    int16_t lost[TTT_FEATURES];
    for (int i = 0; i < TTT_FEATURES; i++) {
        int16_t rest = (int16_t)(b[i] + c[i] + d[i]);
        gained[i] = clipped((int16_t)(rest + is[i]), TTT_MOST_FEATURE);
        lost[i] = clipped((int16_t)(rest + was[i]), TTT_MOST_FEATURE);
    }
    for (int i = 0; i < TTT_FEATURES; i++)
        block[i] = (int16_t)(block[i] + gained[i] - lost[i]);
}

KERNEL update(const ttt_network *network, const ttt_patterns *board, const ttt_feature_sums *before,
              ttt_feature_sums *sums)
{
    const ttt_ply *now = board->now;
    /* An assignment would become a string instruction, which is several times slower. */
    memmove(sums, before, sizeof *sums);
    int16_t lost[TTT_FEATURES];
    features_of(network, board->at[now->square], lost);
    int16_t *block = sums->of[block_of(board, now->square)];
    for (int i = 0; i < TTT_FEATURES; i++)
        block[i] = (int16_t)(block[i] - lost[i]);
    for (const ttt_pattern_change *change = now->changes; change < now->changes + now->changed;
         change++) {
        /* Turned so that the direction that changed comes first. */
        uint64_t patterns =
            board->at[change->square] * UINT64_C(0x100000001) >> 8 * change->direction;
        add_change(sums->of[block_of(board, change->square)], network->pairs[change->before],
                   network->pairs[patterns & 255], network->pairs[patterns >> 8 & 255],
                   network->pairs[patterns >> 16 & 255], network->pairs[patterns >> 24 & 255]);
    }
}

static inline int32_t dot(const int16_t *a, const int16_t *b, int count)
{
    int32_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static inline int within(int value, int most)
{
    return value > most ? most : value < -most ? -most : value;
}

KERNEL pool(const ttt_mover_weights *restrict weights, const ttt_feature_sums *restrict sums,
            int16_t *restrict inputs)
{
    uint16_t whole[TTT_FEATURES] = {0};
    for (int row = 0; row < TTT_BLOCKS; row += TTT_BLOCKS_ACROSS)
        for (int i = 0; i < TTT_FEATURES; i++)
            for (int col = 0; col < TTT_BLOCKS_ACROSS; col++)
                whole[i] = (uint16_t)(whole[i] + sums->of[row + col][i]);
    /* With the first half once more at the end, a feature's twin is always half a vector on. */
    int16_t regions[TTT_REGIONS][TTT_FEATURES + TTT_HALF];
    for (int region = 0; region < TTT_REGIONS; region++) {
        const int16_t(*top)[TTT_FEATURES] = sums->of + ttt_corner_of_region(region);
        const int16_t(*bottom)[TTT_FEATURES] = top + TTT_BLOCKS_ACROSS;
        for (int i = 0; i < TTT_FEATURES; i++)
            regions[region][i] = (int16_t)(top[0][i] + top[1][i] + bottom[0][i] + bottom[1][i]);
        memcpy(regions[region] + TTT_FEATURES, regions[region], TTT_HALF * sizeof(int16_t));
    }
    int16_t units[TTT_FEATURES] = {0};
    for (int region = 0; region < TTT_REGIONS; region++) {
        for (int i = 0; i < TTT_FEATURES; i++) {
            int16_t unit =
                (int16_t)(weights->region_bias[i] +
                          weighed(regions[region][i], weights->region[0][i], TTT_SUM_SHRINK) +
                          weighed(regions[region][TTT_HALF + i], weights->region[1][i],
                                  TTT_SUM_SHRINK));
            units[i] = (int16_t)(units[i] + clipped(unit, TTT_MOST_WEIGHT));
        }
    }
    for (int i = 0; i < TTT_FEATURES; i++) {
        inputs[i] = (int16_t)(whole[i] < TTT_MOST_SUM ? whole[i] : TTT_MOST_SUM);
        inputs[TTT_FEATURES + i] = clipped(units[i], TTT_MOST_SUM);
    }
    for (int i = 0; i < TTT_INPUTS; i++)
        inputs[i] = (int16_t)(inputs[i] - weights->typical[i]);
}

KERNEL evaluate(const ttt_network *network, const ttt_feature_sums *sums, int mover,
                ttt_estimate *estimate)
{
    const ttt_weights *weights = network->weights;
    int16_t inputs[TTT_INPUTS];
    pool(&network->movers[mover], sums, inputs);
    int32_t units[TTT_HIDDEN];
    for (int unit = 0; unit < TTT_HIDDEN; unit++)
        units[unit] = dot(inputs, network->movers[mover].hidden[unit], TTT_INPUTS);
    for (int unit = 0; unit < TTT_HIDDEN; unit++) {
        int32_t value =
            units[unit] / (TTT_WEIGHT_ONE * TTT_SUM_SHRINK) + weights->hidden_bias[unit];
        estimate->hidden[unit] = (int16_t)(value < 0                 ? 0
                                           : value < TTT_MOST_WEIGHT ? value
                                                                     : TTT_MOST_WEIGHT);
    }
    int32_t odds =
        dot(estimate->hidden, weights->score, TTT_HIDDEN) / TTT_WEIGHT_ONE + weights->score_bias[0];
    estimate->score = within(odds * TTT_ODDS_UNIT / TTT_FEATURE_ONE, TTT_MOST_ESTIMATE);
}

static inline int place_of(const ttt_patterns *board, int square)
{
    return board->centred[square].row * TTT_SPAN + board->centred[square].col;
}

/* The weights for the move of that age, to be indexed by place_of. */
static inline const int16_t *recency_of(const ttt_network *network, const ttt_patterns *board,
                                        int age)
{
    if (board->now - board->plies <= age)
        return network->recency[2];
    return network->recency[age] +
           (TTT_SPAN * TTT_SPAN / 2 - place_of(board, board->now[-age].square));
}

/* The weights of a square's features, or from `first` on those of its rings. */
KERNEL shift_prior(const ttt_mover_weights *weights, const ttt_estimate *estimate, int first,
                   int16_t *restrict prior)
{
    int32_t shifts[TTT_FEATURES] = {0};
    for (int unit = 0; unit < TTT_SHIFTERS; unit++)
        for (int i = 0; i < TTT_FEATURES; i++)
            shifts[i] += estimate->hidden[unit] * weights->prior_shift[unit][first + i];
    for (int i = 0; i < TTT_FEATURES; i++)
        prior[i] =
            (int16_t)within(weights->prior[first + i] + shifts[i] / TTT_FEATURE_ONE, TTT_MOST_SUM);
}

static inline int padded_place_of(const ttt_patterns *board, int square)
{
    return ttt_padded_place_at(board->centred[square].col, board->centred[square].row);
}

/* Adds to each move's `odds` what its rings say. */
KERNEL look_around(const ttt_network *network, const ttt_patterns *board,
                   const ttt_estimate *estimate, int mover, const ttt_squares *moves, int32_t *odds)
{
    const ttt_mover_weights *weights = &network->movers[mover];
    _Alignas(TTT_VECTOR_ALIGNMENT)
        int16_t map[TTT_PADDED_SIDE * TTT_PADDED_SIDE][TTT_FEATURES] = {{0}};
    ttt_squares free_squares;
    ttt_list_set(&board->now->free_squares, &free_squares);
    for (int i = 0; i < free_squares.count; i++)
        features_of(network, board->at[free_squares.at[i]],
                    map[padded_place_of(board, free_squares.at[i])]);
    int16_t prior[TTT_FEATURES];
    shift_prior(weights, estimate, TTT_FEATURES, prior);
    for (int move = 0; move < moves->count; move++) {
        int16_t(*at)[TTT_FEATURES] = map + padded_place_of(board, moves->at[move]);
        int16_t units[TTT_FEATURES];
        for (int i = 0; i < TTT_FEATURES; i++)
            units[i] = (int16_t)(weights->ring_bias[i] +
                                 weighed(at[0][i], weights->ring[0][i], TTT_RING_SHRINK));
        for (int far = 1, down = TTT_PADDED_SIDE; far < TTT_RINGS; far++, down += TTT_PADDED_SIDE) {
            for (int i = 0; i < TTT_FEATURES; i++) {
                int16_t sum =
                    (int16_t)(at[-down - far][i] + at[-down][i] + at[far - down][i] + at[-far][i] +
                              at[far][i] + at[down - far][i] + at[down][i] + at[down + far][i]);
                units[i] =
                    (int16_t)(units[i] + weighed(sum, weights->ring[far][i], TTT_RING_SHRINK));
            }
        }
        for (int i = 0; i < TTT_FEATURES; i++)
            units[i] = clipped(units[i], TTT_MOST_FEATURE);
        odds[move] += dot(units, prior, TTT_FEATURES) / TTT_WEIGHT_ONE;
    }
}

KERNEL rate(const ttt_network *network, const ttt_patterns *board, const ttt_estimate *estimate,
            int mover, const ttt_squares *moves, ttt_look look, int32_t *ratings)
{
    int16_t prior[TTT_FEATURES];
    shift_prior(&network->movers[mover], estimate, 0, prior);
    const int16_t *recency[] = {recency_of(network, board, 0), recency_of(network, board, 1)};
    for (int i = 0; i < moves->count; i++) {
        int square = moves->at[i];
        int16_t features[TTT_FEATURES];
        features_of(network, board->at[square], features);
        ratings[i] = dot(features, prior, TTT_FEATURES) / TTT_WEIGHT_ONE +
                     recency[0][place_of(board, square)] + recency[1][place_of(board, square)];
    }
    if (look == TTT_CLOSE_LOOK)
        look_around(network, board, estimate, mover, moves, ratings);
    for (int i = 0; i < moves->count; i++)
        ratings[i] = ratings[i] * TTT_ODDS_UNIT / TTT_FEATURE_ONE * 256 + moves->at[i];
}

AVX2 update_avx2(const ttt_network *network, const ttt_patterns *board,
                 const ttt_feature_sums *before, ttt_feature_sums *sums)
{
    update(network, board, before, sums);
}

AVX2 evaluate_avx2(const ttt_network *network, const ttt_feature_sums *sums, int mover,
                   ttt_estimate *estimate)
{
    evaluate(network, sums, mover, estimate);
}

AVX2 rate_avx2(const ttt_network *network, const ttt_patterns *board, const ttt_estimate *estimate,
               int mover, const ttt_squares *moves, ttt_look look, int32_t *ratings)
{
    rate(network, board, estimate, mover, moves, look, ratings);
}

void ttt_update_sums(const ttt_network *network, const ttt_patterns *board,
                     const ttt_feature_sums *before, ttt_feature_sums *sums)
{
    if (network->has_avx2)
        update_avx2(network, board, before, sums);
    else
        update(network, board, before, sums);
}

void ttt_evaluate(const ttt_network *network, const ttt_feature_sums *sums, int mover,
                  ttt_estimate *estimate)
{
    if (network->has_avx2)
        evaluate_avx2(network, sums, mover, estimate);
    else
        evaluate(network, sums, mover, estimate);
}

void ttt_rate_moves(const ttt_network *network, const ttt_patterns *board,
                    const ttt_estimate *estimate, int mover, const ttt_squares *moves,
                    ttt_look look, int32_t *ratings)
{
    if (network->has_avx2)
        rate_avx2(network, board, estimate, mover, moves, look, ratings);
    else
        rate(network, board, estimate, mover, moves, look, ratings);
}
