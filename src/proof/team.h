/* What engines on several threads share, beside the table, when all solve one position. Each runs
 * the whole search, and steers clear of the positions that another is working on (as in Weill's
 * ABDADA). A result is a fact about its position, whoever found it, so sharing changes no answer.
 */
#ifndef TTT_PROOF_TEAM_H
#define TTT_PROOF_TEAM_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TTT_TEAM_SLOTS = 1 << 16 };

/* All zeros is a start. Each call below takes NULL for an engine that works alone. */
typedef struct {
    atomic_bool locks[TTT_TEAM_SLOTS];   /* by the table's buckets */
    atomic_uint workers[TTT_TEAM_SLOTS]; /* by a position's hash; a clash only changes an order */
} ttt_team;

/* It spins, since a lock is held for one entry's copy. */
static inline void ttt_lock_bucket(ttt_team *team, size_t bucket)
{
    while (team && atomic_exchange_explicit(&team->locks[bucket % TTT_TEAM_SLOTS], true,
                                            memory_order_acquire))
        continue;
}

static inline void ttt_unlock_bucket(ttt_team *team, size_t bucket)
{
    if (team)
        atomic_store_explicit(&team->locks[bucket % TTT_TEAM_SLOTS], false, memory_order_release);
}

static inline void ttt_claim(ttt_team *team, uint32_t hash)
{
    if (team)
        atomic_fetch_add_explicit(&team->workers[hash % TTT_TEAM_SLOTS], 1, memory_order_relaxed);
}

static inline void ttt_release(ttt_team *team, uint32_t hash)
{
    if (team)
        atomic_fetch_sub_explicit(&team->workers[hash % TTT_TEAM_SLOTS], 1, memory_order_relaxed);
}

static inline bool ttt_is_claimed(ttt_team *team, uint32_t hash)
{
    return team &&
           atomic_load_explicit(&team->workers[hash % TTT_TEAM_SLOTS], memory_order_relaxed) > 0;
}

#endif
