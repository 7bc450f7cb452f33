#include "proof/transposition.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The ways and the first sizes are untuned choices. Memory is counted in the smaller buckets. */
enum {
    WAYS = 4,
    SMALL_BUCKET = WAYS * sizeof(ttt_entry),
    LARGE_BUCKET = WAYS * sizeof(ttt_large_entry),
    FIRST_SMALL_BUCKETS = 256,
    FIRST_LARGE_BUCKETS = 64,
};

/* Keys are compared as bytes, so they must have no padding. */
static_assert(offsetof(ttt_entry, work) == 2 * sizeof(ttt_bits) + sizeof(uint32_t), "");
static_assert(offsetof(ttt_large_entry, work) == 2 * sizeof(ttt_square_set) + 2 * sizeof(uint32_t),
              "");

/* ---- Entries of either form. Searches pass a constant, and so get code made for theirs. ---- */

static inline size_t size_of(ttt_entry_form form)
{
    return form == TTT_LARGE_ENTRIES ? sizeof(ttt_large_entry) : sizeof(ttt_entry);
}

static inline size_t key_size(ttt_entry_form form)
{
    return form == TTT_LARGE_ENTRIES ? offsetof(ttt_large_entry, work) : offsetof(ttt_entry, work);
}

static inline uint32_t work_of(ttt_entry_form form, const char *entry)
{
    return *(const uint32_t *)(entry + key_size(form));
}

static inline bool is_empty(ttt_entry_form form, const char *entry)
{
    return *(const uint32_t *)(entry + key_size(form) - sizeof(uint32_t)) == 0;
}

/* The end goes first: it holds a large key's hash, which nearly always decides. */
static inline bool same_key(ttt_entry_form form, const char *a, const char *b)
{
    size_t end = key_size(form) - 2 * sizeof(uint32_t);
    return memcmp(a + end, b + end, 2 * sizeof(uint32_t)) == 0 && memcmp(a, b, end) == 0;
}

static inline uint64_t hash_of(ttt_entry_form form, const void *key)
{
    if (form == TTT_LARGE_ENTRIES)
        return ((const ttt_large_key *)key)->hash;
    const ttt_entry *entry = key;
    uint64_t hash = entry->key[0] * UINT64_C(0x9E3779B97F4A7C15);
    hash = ((hash ^ hash >> 32) + entry->key[1]) * UINT64_C(0xBF58476D1CE4E5B9);
    return ((hash ^ hash >> 29) + entry->kind) * UINT64_C(0x94D049BB133111EB) >> 32;
}

/* ---- Memory ---- */

/* Returns whether there is room for so many bytes. */
static bool reserve(ttt_table *table, size_t size)
{
    if (size <= table->allocated)
        return true;
    void *entries = realloc(table->entries, size);
    if (entries) {
        table->entries = entries;
        table->allocated = size;
    }
    return entries != NULL;
}

/* A number of buckets from which doubling ends just within `most`. */
static size_t first_buckets(size_t most, ttt_entry_form form)
{
    while (most > (form == TTT_LARGE_ENTRIES ? FIRST_LARGE_BUCKETS : FIRST_SMALL_BUCKETS))
        most /= 2;
    return most > 0 ? most : 1;
}

bool ttt_table_open(ttt_table *table, size_t memory)
{
    size_t most = memory / SMALL_BUCKET < INT32_MAX ? memory / SMALL_BUCKET : INT32_MAX;
    size_t buckets = first_buckets(most, TTT_BITBOARD_ENTRIES);
    while (2 * buckets <= most)
        buckets *= 2;
    *table = (ttt_table){.limit = buckets * SMALL_BUCKET};
    /* Room for a first size of either form, so that clearing cannot fail. */
    static_assert(FIRST_LARGE_BUCKETS * LARGE_BUCKET <= FIRST_SMALL_BUCKETS * SMALL_BUCKET, "");
    return reserve(table, (size_t)FIRST_SMALL_BUCKETS * SMALL_BUCKET);
}

void ttt_table_close(ttt_table *table)
{
    free(table->entries);
}

void ttt_table_clear(ttt_table *table, ttt_entry_form form)
{
    assert(!table->team || table->form == form);
    table->generation++;
    if (table->team)
        return;
    table->form = form;
    table->most_buckets = table->limit / (WAYS * size_of(form));
    table->buckets = first_buckets(table->most_buckets, form);
    table->filled = 0;
    memset(table->entries, 0, table->buckets * WAYS * size_of(form));
}

void *ttt_table_lend(ttt_table *table, size_t *size)
{
    table->form = TTT_NO_ENTRIES;
    table->generation++;
    size_t buckets = (*size < table->limit ? *size : table->limit - 1) / SMALL_BUCKET + 1;
    while (!reserve(table, buckets * SMALL_BUCKET))
        buckets /= 2;
    *size = buckets * SMALL_BUCKET;
    return table->entries;
}

void ttt_table_share(ttt_table *table, ttt_team *team)
{
    ttt_table_clear(table, table->form);
    const size_t bucket_size = WAYS * size_of(table->form);
    /* Zeros from calloc cost nothing until they are touched. */
    for (size_t buckets = table->most_buckets;
         buckets * bucket_size >= (size_t)FIRST_SMALL_BUCKETS * SMALL_BUCKET; buckets /= 2) {
        void *entries = calloc(buckets, bucket_size);
        if (entries) {
            free(table->entries);
            table->entries = entries;
            table->allocated = buckets * bucket_size;
            table->buckets = buckets;
            break;
        }
    }
    table->most_buckets = table->buckets;
    table->team = team;
}

/* ---- Finding and storing ---- */

static inline size_t bucket_of(const ttt_table *table, uint64_t hash)
{
    return (size_t)(hash * table->buckets >> 32);
}

static inline char *start_of(const ttt_table *table, ttt_entry_form form, size_t bucket)
{
    assert(table->form == form);
    return (char *)table->entries + bucket * WAYS * size_of(form);
}

static inline bool find(const ttt_table *table, ttt_entry_form form, void *entry)
{
    size_t bucket = bucket_of(table, hash_of(form, entry));
    const char *at = start_of(table, form, bucket);
    bool found = false;
    ttt_lock_bucket(table->team, bucket);
    for (int way = 0; way < WAYS && !is_empty(form, at); way++, at += size_of(form)) {
        found = same_key(form, at, entry);
        if (found) {
            memcpy(entry, at, size_of(form));
            break;
        }
    }
    ttt_unlock_bucket(table->team, bucket);
    return found;
}

static inline void put(ttt_table *table, ttt_entry_form form, const void *entry)
{
    assert(!is_empty(form, entry));
    size_t bucket = bucket_of(table, hash_of(form, entry));
    char *at = start_of(table, form, bucket);
    ttt_lock_bucket(table->team, bucket);
    char *slot = at;
    for (int way = 0; way < WAYS; way++, at += size_of(form)) {
        if (is_empty(form, at) || same_key(form, at, entry)) {
            slot = at;
            break;
        }
        slot = work_of(form, at) < work_of(form, slot) ? at : slot;
    }
    table->filled += is_empty(form, slot);
    memcpy(slot, entry, size_of(form));
    ttt_unlock_bucket(table->team, bucket);
}

/* Bucket i splits into 2i and 2i + 1, so going from the top down needs no second table. */
static inline void grow(ttt_table *table, ttt_entry_form form)
{
    const size_t old_buckets = table->buckets;
    const size_t bucket_size = WAYS * size_of(form);
    if (!reserve(table, 2 * old_buckets * bucket_size)) {
        table->most_buckets = old_buckets;
        return;
    }
    table->buckets = 2 * old_buckets;
    table->filled = 0;
    for (size_t i = old_buckets; i-- > 0;) {
        union {
            ttt_entry small[WAYS];
            ttt_large_entry large[WAYS];
        } old;
        memcpy(&old, (char *)table->entries + i * bucket_size, bucket_size);
        memset((char *)table->entries + 2 * i * bucket_size, 0, 2 * bucket_size);
        const char *at = (const char *)&old;
        for (int way = 0; way < WAYS && !is_empty(form, at); way++, at += size_of(form))
            put(table, form, at);
    }
}

static inline void store(ttt_table *table, ttt_entry_form form, const void *entry)
{
    if (table->filled > table->buckets * WAYS / 2 && 2 * table->buckets <= table->most_buckets)
        grow(table, form);
    put(table, form, entry);
}

bool ttt_table_find(const ttt_table *table, ttt_entry *entry)
{
    return find(table, TTT_BITBOARD_ENTRIES, entry);
}

void ttt_table_store(ttt_table *table, const ttt_entry *entry)
{
    store(table, TTT_BITBOARD_ENTRIES, entry);
}

uint32_t ttt_table_hash(const ttt_entry *entry)
{
    return (uint32_t)hash_of(TTT_BITBOARD_ENTRIES, entry);
}

bool ttt_large_find(const ttt_table *table, ttt_large_entry *entry)
{
    return find(table, TTT_LARGE_ENTRIES, entry);
}

void ttt_large_store(ttt_table *table, const ttt_large_entry *entry)
{
    store(table, TTT_LARGE_ENTRIES, entry);
}

void ttt_large_prefetch(const ttt_table *table, uint32_t hash)
{
    const ttt_large_entry *bucket =
        (const ttt_large_entry *)start_of(table, TTT_LARGE_ENTRIES, bucket_of(table, hash));
#ifdef __GNUC__
    for (int way = 0; way < WAYS; way++)
        __builtin_prefetch(&bucket[way].key.hash);
#else
    (void)bucket;
#endif
}
