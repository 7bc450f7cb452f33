/* What the searches have already found. Keys describe positions exactly, unhashed, so an
 * entry can be lost but never mistaken for another. It starts small and doubles as it fills: on
 * an easy board, touching a large table would cost more than the proof. */
#ifndef TTT_PROOF_TRANSPOSITION_H
#define TTT_PROOF_TRANSPOSITION_H

#include <stddef.h>

#include "proof/team.h"
#include "rules/bits.h"
#include "rules/square_set.h"

/* Both forms of entry are laid out alike: a key that ends in a kind, then the work, then what was
 * found. A kind of 0 marks an empty slot, and the entry that took least work is the one to go. */
typedef enum { TTT_NO_ENTRIES, TTT_BITBOARD_ENTRIES, TTT_LARGE_ENTRIES } ttt_entry_form;

typedef struct {
    ttt_bits key[2];
    uint32_t kind; /* which search asked what */
    uint32_t work;
    uint64_t data[2];
} ttt_entry;

typedef struct {
    ttt_square_set marks[2]; /* that each side has made since the start */
    uint32_t hash;           /* of all the rest */
    uint32_t kind;           /* who attacks and who moves */
} ttt_large_key;

typedef struct {
    uint32_t numbers[2];    /* the proof number, and the disproof number */
    ttt_square_set squares; /* the moves still to try; once the attacker has won, the zone */
    unsigned char best;     /* the move that settled it, or held out longest */
    unsigned char opened;   /* how many of the moves have been looked at */
    unsigned char stage;
    uint32_t size; /* roughly, in positions: of its proof, or until then of that after a pass */
} ttt_large_node;

typedef struct {
    ttt_large_key key;
    uint32_t work;
    ttt_large_node node;
} ttt_large_entry;

typedef struct {
    void *entries;
    size_t allocated, limit; /* in bytes */
    ttt_entry_form form;
    size_t buckets, most_buckets, filled;
    uint64_t generation; /* goes up whenever the entries are lost, so that their user can tell */
    ttt_team *team;      /* NULL unless it is shared */
} ttt_table;

/* Returns false when out of memory. */
bool ttt_table_open(ttt_table *table, size_t memory);
void ttt_table_close(ttt_table *table);

/* From then on it takes entries of this form alone. */
void ttt_table_clear(ttt_table *table, ttt_entry_form form);

/* Gives up its entries, and lends their memory until the next clearing: `size` bytes, or as many as
 * it is changed to, which is never under 64. */
void *ttt_table_lend(ttt_table *table, size_t *size);

/* Empties it and gives it its full size, or as near as there is memory. Copies of it may then serve
 * several threads: while `team` is set, it neither grows nor is cleared. */
void ttt_table_share(ttt_table *table, ttt_team *team);

/* Each finding fills in the rest of `entry`, and returns true, if its key and kind are there. */
bool ttt_table_find(const ttt_table *table, ttt_entry *entry);
void ttt_table_store(ttt_table *table, const ttt_entry *entry);
uint32_t ttt_table_hash(const ttt_entry *entry);

bool ttt_large_find(const ttt_table *table, ttt_large_entry *entry);
void ttt_large_store(ttt_table *table, const ttt_large_entry *entry);

/* Says that an entry will soon be wanted. */
void ttt_large_prefetch(const ttt_table *table, uint32_t hash);

static inline uint32_t ttt_work(uint64_t nodes)
{
    return nodes < UINT32_MAX ? (uint32_t)nodes : UINT32_MAX;
}

#endif
