#include "gradient.h"

#include <math.h>
#include <string.h>

enum { LANES = 8, PLACES = TTT_PADDED_SIDE * TTT_PADDED_SIDE };

/* Against that of the score. An untuned choice. */
static const float weight_of_moves = 0.25F;

static const float most_feature = (float)TTT_MOST_FEATURE / TTT_FEATURE_ONE;
static const float most_sum = (float)TTT_MOST_SUM / TTT_FEATURE_ONE / TTT_SUM_SHRINK;
static const float most_unit = (float)TTT_MOST_WEIGHT / TTT_FEATURE_ONE;

typedef float vector[TTT_FEATURES];

/* One sample on its way forward and back. Each `by_` is the slope of the loss by that value. */
typedef struct {
    const layers *weights;
    layers *slope;
    vector pairs[TTT_PAIRS], by_pair[TTT_PAIRS]; /* with both halves side by side */
    ttt_look look;
    ttt_squares free_squares, moves;
    vector features[PLACES], by_feature[PLACES];
    vector by_block[TTT_BLOCKS];
    vector region_sums[TTT_REGIONS], regions[TTT_REGIONS];
    vector ring_sums[TTT_MAX_SQUARES][TTT_RINGS], rings[TTT_MAX_SQUARES];
    float inputs[TTT_INPUTS], hidden[TTT_HIDDEN], by_hidden[TTT_HIDDEN];
    float prior[2 * TTT_FEATURES];
    float chances[TTT_MAX_SQUARES];
} pass;

float clip(float value, float most)
{
    float positive = value > 0 ? value : 0;
    return positive < most ? positive : most;
}

/* In lanes, which a compiler may vectorize without changing the result. */
static float dot(const float *a, const float *b, int count)
{
    float lanes[LANES] = {0};
    for (int i = 0; i < count; i += LANES)
        for (int lane = 0; lane < LANES; lane++)
            lanes[lane] += a[i + lane] * b[i + lane];
    return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) +
           ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]));
}

static void add_scaled(float *restrict to, const float *restrict from, float factor, int count)
{
    for (int i = 0; i < count; i++)
        to[i] += factor * from[i];
}

static int place_of(int square)
{
    return ttt_padded_place_at(square % TTT_MAX_SIDE, square / TTT_MAX_SIDE);
}

static int block_of(int square)
{
    return ttt_block_at(square % TTT_MAX_SIDE, square / TTT_MAX_SIDE);
}

static int offset_from(int move, int square)
{
    return ttt_offset_of(square % TTT_MAX_SIDE - move % TTT_MAX_SIDE,
                         square / TTT_MAX_SIDE - move / TTT_MAX_SIDE);
}

static const int blocks_of_region[] = {0, 1, TTT_BLOCKS_ACROSS, TTT_BLOCKS_ACROSS + 1};
static const int ways[] = {1, TTT_PADDED_SIDE - 1, TTT_PADDED_SIDE, TTT_PADDED_SIDE + 1};

/* No slope passes a unit that is clipped. */
static void stop_where_clipped(float *restrict slopes, const float *restrict units, float most)
{
    for (int i = 0; i < TTT_FEATURES; i++)
        slopes[i] = ((units[i] > 0) & (units[i] < most)) ? slopes[i] : 0;
}

static void add_products(float *restrict to, const float *restrict a, const float *restrict b,
                         int count)
{
    for (int i = 0; i < count; i++)
        to[i] += a[i] * b[i];
}

/* ---- Forward ---- */

static void pool(pass *restrict p, const sample *restrict s)
{
    const layers *weights = p->weights;
    vector blocks[TTT_BLOCKS] = {{0}};
    for (int at = 0; at < p->free_squares.count; at++) {
        int square = p->free_squares.at[at];
        uint32_t patterns = s->patterns[square];
        vector features;
        for (int i = 0; i < TTT_FEATURES; i++)
            features[i] = clip(p->pairs[patterns & 255][i] + p->pairs[patterns >> 8 & 255][i] +
                                   p->pairs[patterns >> 16 & 255][i] + p->pairs[patterns >> 24][i],
                               most_feature);
        memcpy(p->features[place_of(square)], features, sizeof features);
        add_scaled(blocks[block_of(square)], features, 1.0F / TTT_SUM_SHRINK, TTT_FEATURES);
    }
    memset(p->inputs, 0, sizeof p->inputs);
    for (int block = 0; block < TTT_BLOCKS; block++)
        add_scaled(p->inputs, blocks[block], 1, TTT_FEATURES);
    memset(p->region_sums, 0, sizeof p->region_sums);
    for (int region = 0; region < TTT_REGIONS; region++) {
        float *sums = p->region_sums[region];
        float *units = p->regions[region];
        for (int part = 0; part < 4; part++)
            add_scaled(sums, blocks[ttt_corner_of_region(region) + blocks_of_region[part]], 1,
                       TTT_FEATURES);
        memcpy(units, weights->region_bias, sizeof(vector));
        add_products(units, weights->region[0], sums, TTT_FEATURES);
        for (int half = 0; half < TTT_FEATURES; half += TTT_HALF)
            add_products(units + half, weights->region[1] + half, sums + (half ^ TTT_HALF),
                         TTT_HALF);
        for (int i = 0; i < TTT_FEATURES; i++)
            units[i] = clip(units[i], most_unit);
        add_scaled(p->inputs + TTT_FEATURES, units, 1.0F / TTT_SUM_SHRINK, TTT_FEATURES);
    }
    for (int i = 0; i < TTT_INPUTS; i++)
        p->inputs[i] = clip(p->inputs[i], most_sum) - weights->typical[i];
}

static float expect(pass *p)
{
    const layers *weights = p->weights;
    for (int unit = 0; unit < TTT_HIDDEN; unit++)
        p->hidden[unit] =
            clip(dot(p->inputs, weights->hidden[unit], TTT_INPUTS) + weights->hidden_bias[unit],
                 most_unit);
    return logistic(dot(p->hidden, weights->score, TTT_HIDDEN) + weights->score_bias[0]);
}

static float look_around(pass *restrict p, int move)
{
    int place = place_of(p->moves.at[move]);
    vector units;
    memcpy(units, p->weights->ring_bias, sizeof units);
    for (int far = 0; far < TTT_RINGS; far++) {
        vector sums = {0};
        if (far == 0)
            add_scaled(sums, p->features[place], 1.0F / TTT_RING_SHRINK, TTT_FEATURES);
        for (int way = 0; far > 0 && way < TTT_DIRECTIONS; way++)
            for (int i = 0; i < TTT_FEATURES; i++)
                sums[i] += (p->features[place - far * ways[way]][i] +
                            p->features[place + far * ways[way]][i]) /
                           TTT_RING_SHRINK;
        memcpy(p->ring_sums[move][far], sums, sizeof sums);
        add_products(units, p->weights->ring[far], sums, TTT_FEATURES);
    }
    for (int i = 0; i < TTT_FEATURES; i++)
        p->rings[move][i] = clip(units[i], most_feature);
    return dot(p->rings[move], p->prior + TTT_FEATURES, TTT_FEATURES);
}

/* Returns the chance that it gives the best move. */
static float rate(pass *p, const sample *s)
{
    const layers *weights = p->weights;
    for (int i = 0; i < 2 * TTT_FEATURES; i++)
        p->prior[i] = weights->prior[i] + dot(p->hidden, weights->prior_shift[i], TTT_SHIFTERS);
    float greatest = -INFINITY;
    for (int move = 0; move < p->moves.count; move++) {
        int square = p->moves.at[move];
        p->chances[move] = dot(p->features[place_of(square)], p->prior, TTT_FEATURES) +
                           weights->recency[0][offset_from(s->recent[0], square)] +
                           weights->recency[1][offset_from(s->recent[1], square)] +
                           (p->look == TTT_CLOSE_LOOK ? look_around(p, move) : 0);
        greatest = p->chances[move] > greatest ? p->chances[move] : greatest;
    }
    float total = 0;
    for (int move = 0; move < p->moves.count; move++)
        total += p->chances[move] = expf(p->chances[move] - greatest);
    float of_best = 0;
    for (int move = 0; move < p->moves.count; move++) {
        p->chances[move] /= total;
        of_best = p->moves.at[move] == s->best ? p->chances[move] : of_best;
    }
    return of_best;
}

/* ---- Back ---- */

static void back_through_rings(pass *restrict p, int move, float by_odds)
{
    int place = place_of(p->moves.at[move]);
    vector by_unit = {0};
    add_scaled(by_unit, p->prior + TTT_FEATURES, by_odds, TTT_FEATURES);
    stop_where_clipped(by_unit, p->rings[move], most_feature);
    add_scaled(p->slope->ring_bias, by_unit, 1, TTT_FEATURES);
    for (int far = 0; far < TTT_RINGS; far++) {
        add_products(p->slope->ring[far], by_unit, p->ring_sums[move][far], TTT_FEATURES);
        vector by_sum;
        for (int i = 0; i < TTT_FEATURES; i++)
            by_sum[i] = by_unit[i] * p->weights->ring[far][i] / TTT_RING_SHRINK;
        if (far == 0)
            add_scaled(p->by_feature[place], by_sum, 1, TTT_FEATURES);
        for (int way = 0; far > 0 && way < TTT_DIRECTIONS; way++) {
            add_scaled(p->by_feature[place - far * ways[way]], by_sum, 1, TTT_FEATURES);
            add_scaled(p->by_feature[place + far * ways[way]], by_sum, 1, TTT_FEATURES);
        }
    }
}

static void back_through_priors(pass *restrict p, const sample *restrict s)
{
    float by_prior[2 * TTT_FEATURES] = {0};
    for (int move = 0; move < p->moves.count; move++) {
        int square = p->moves.at[move];
        float by_odds = weight_of_moves * (p->chances[move] - (float)(square == s->best));
        add_scaled(by_prior, p->features[place_of(square)], by_odds, TTT_FEATURES);
        add_scaled(p->by_feature[place_of(square)], p->prior, by_odds, TTT_FEATURES);
        for (int age = 0; age < 2; age++)
            p->slope->recency[age][offset_from(s->recent[age], square)] += by_odds;
        if (p->look == TTT_CLOSE_LOOK) {
            add_scaled(by_prior + TTT_FEATURES, p->rings[move], by_odds, TTT_FEATURES);
            back_through_rings(p, move, by_odds);
        }
    }
    for (int i = 0; i < 2 * TTT_FEATURES; i++) {
        p->slope->prior[i] += by_prior[i];
        add_scaled(p->slope->prior_shift[i], p->hidden, by_prior[i], TTT_SHIFTERS);
        add_scaled(p->by_hidden, p->weights->prior_shift[i], by_prior[i], TTT_SHIFTERS);
    }
}

static void back_through_hidden(pass *restrict p, float by_score, float *restrict by_input)
{
    p->slope->score_bias[0] += by_score;
    add_scaled(p->slope->score, p->hidden, by_score, TTT_HIDDEN);
    add_scaled(p->slope->typical, p->inputs, -1, TTT_INPUTS);
    for (int unit = 0; unit < TTT_HIDDEN; unit++) {
        /* A little of the slope passes a unit that is clipped, so that it can come back. */
        float by_unit = p->by_hidden[unit] + by_score * p->weights->score[unit];
        by_unit *= p->hidden[unit] > 0 && p->hidden[unit] < most_unit ? 1 : 0.01F;
        p->slope->hidden_bias[unit] += by_unit;
        add_scaled(p->slope->hidden[unit], p->inputs, by_unit, TTT_INPUTS);
        add_scaled(by_input, p->weights->hidden[unit], by_unit, TTT_INPUTS);
    }
}

static void back_through_pool(pass *restrict p, const sample *restrict s,
                              const float *restrict by_input)
{
    for (int block = 0; block < TTT_BLOCKS; block++)
        memcpy(p->by_block[block], by_input, sizeof(vector));
    for (int region = 0; region < TTT_REGIONS; region++) {
        const float *sums = p->region_sums[region];
        vector by_unit = {0};
        vector by_sum = {0};
        add_scaled(by_unit, by_input + TTT_FEATURES, 1.0F / TTT_SUM_SHRINK, TTT_FEATURES);
        stop_where_clipped(by_unit, p->regions[region], most_unit);
        add_scaled(p->slope->region_bias, by_unit, 1, TTT_FEATURES);
        add_products(p->slope->region[0], by_unit, sums, TTT_FEATURES);
        add_products(by_sum, by_unit, p->weights->region[0], TTT_FEATURES);
        for (int half = 0; half < TTT_FEATURES; half += TTT_HALF) {
            int twin = half ^ TTT_HALF;
            add_products(p->slope->region[1] + half, by_unit + half, sums + twin, TTT_HALF);
            add_products(by_sum + twin, by_unit + half, p->weights->region[1] + half, TTT_HALF);
        }
        for (int part = 0; part < 4; part++)
            add_scaled(p->by_block[ttt_corner_of_region(region) + blocks_of_region[part]], by_sum,
                       1, TTT_FEATURES);
    }
    for (int at = 0; at < p->free_squares.count; at++) {
        int square = p->free_squares.at[at];
        vector by_sum;
        memcpy(by_sum, p->by_feature[place_of(square)], sizeof by_sum);
        add_scaled(by_sum, p->by_block[block_of(square)], 1.0F / TTT_SUM_SHRINK, TTT_FEATURES);
        stop_where_clipped(by_sum, p->features[place_of(square)], most_feature);
        for (int shift = 0; shift < 32; shift += 8)
            add_scaled(p->by_pair[s->patterns[square] >> shift & 255], by_sum, 1, TTT_FEATURES);
    }
}

static void go_through(pass *p, const sample *s, findings *found)
{
    ttt_list_set(&s->free_squares, &p->free_squares);
    ttt_list_set(&s->moves, &p->moves);
    for (int square = 0; square < TTT_MAX_SQUARES; square++) {
        memset(p->by_feature[place_of(square)], 0, sizeof(vector));
        if (!ttt_has(&s->free_squares, square))
            memset(p->features[place_of(square)], 0, sizeof(vector));
    }
    memset(p->by_hidden, 0, sizeof p->by_hidden);
    pool(p, s);
    float error = expect(p) - s->target;
    found->score_loss += error * error;
    if (p->moves.count > 0) {
        found->move_loss[p->look] -= logf(rate(p, s) + 1e-9F);
        found->moves[p->look]++;
        back_through_priors(p, s);
    }
    float by_input[TTT_INPUTS] = {0};
    back_through_hidden(p, error, by_input);
    back_through_pool(p, s, by_input);
}

void find_slope(const layers *weights, const sample *const *samples, int count, findings *found)
{
    *found = (findings){0};
    pass p = {.weights = weights, .slope = &found->slope.named};
    for (uint32_t pair = 0; pair < TTT_PAIRS; pair++) {
        memcpy(p.pairs[pair], weights->pairs[pair], sizeof(vector) / 2);
        memcpy(p.pairs[pair] + TTT_HALF, weights->pairs[for_other_side(pair)], sizeof(vector) / 2);
    }
    for (int i = 0; i < count; i++) {
        p.look = i % 2 ? TTT_CLOSE_LOOK : TTT_GLANCE;
        go_through(&p, samples[i], found);
    }
    for (uint32_t pair = 0; pair < TTT_PAIRS; pair++) {
        add_scaled(p.slope->pairs[pair], p.by_pair[pair], 1, TTT_HALF);
        add_scaled(p.slope->pairs[for_other_side(pair)], p.by_pair[pair] + TTT_HALF, 1, TTT_HALF);
    }
}
