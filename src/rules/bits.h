/* Sets of up to 64 things in a word. */
#ifndef TTT_RULES_BITS_H
#define TTT_RULES_BITS_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t ttt_bits;

static inline ttt_bits ttt_bit(int index)
{
    return (ttt_bits)1 << index;
}

static inline ttt_bits ttt_lowest(ttt_bits bits)
{
    return bits & (~bits + 1);
}

static inline bool ttt_several(ttt_bits bits)
{
    return (bits & (bits - 1)) != 0;
}

static inline bool ttt_over_two(ttt_bits bits)
{
    return ttt_several(bits & (bits - 1));
}

/* Spelled out because, without a flag that old processors lack, the builtin is a library call.
 * Compilers turn this form into one instruction where they may. */
static inline int ttt_count(ttt_bits bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(bits * UINT64_C(0x0101010101010101) >> 56);
}

/* The index of the lowest member. Needs a set that is not empty. */
static inline int ttt_first(ttt_bits bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return ttt_count(ttt_lowest(bits) - 1);
#endif
}

/* The base-2 logarithm, rounded down; 0 for 0. */
static inline int ttt_doublings(int number)
{
    int count = 0;
    for (; number > 1; number /= 2)
        count++;
    return count;
}

#endif
