/* Sets of squares, or of lines, by their numbers. */
#ifndef CHECK_SET_H
#define CHECK_SET_H

#include <stdbool.h>
#include <stdint.h>

enum { SET_WORDS = 12, SET_SIZE = 64 * SET_WORDS, NONE = -1 };

typedef struct {
    uint64_t words[SET_WORDS];
} set;

static inline bool has(const set *members, int member)
{
    return members->words[member / 64] >> member % 64 & 1;
}

static inline void add(set *members, int member)
{
    members->words[member / 64] |= (uint64_t)1 << member % 64;
}

static inline void drop(set *members, int member)
{
    members->words[member / 64] &= ~((uint64_t)1 << member % 64);
}

static inline void unite(set *members, const set *with)
{
    for (int i = 0; i < SET_WORDS; i++)
        members->words[i] |= with->words[i];
}

static inline void intersect(set *members, const set *with)
{
    for (int i = 0; i < SET_WORDS; i++)
        members->words[i] &= with->words[i];
}

/* The lowest member that is `from` or more, or NONE. */
static inline int next_member(const set *members, int from)
{
    for (int member = from; member < SET_SIZE; member++) {
        uint64_t rest = members->words[member / 64] >> member % 64;
        if (rest & 1)
            return member;
        if (rest == 0)
            member |= 63;
    }
    return NONE;
}

/* The lowest member of both, or NONE. */
static inline int common_member(set members, const set *others)
{
    intersect(&members, others);
    return next_member(&members, 0);
}

#endif
