#include "shelf.h"

#include <stdlib.h>
#include <string.h>

shelf empty_shelf(int sets, int members)
{
    return (shelf){.sets = sets, .width = (size_t)(members + 63) / 64};
}

static uint64_t *words_of(const shelf *kept, size_t item, int part)
{
    return kept->words + (item * (size_t)kept->sets + (size_t)part) * kept->width;
}

static void make_room(reader *in, shelf *kept)
{
    size_t item_size = (size_t)kept->sets * kept->width * sizeof *kept->words;
    size_t most = ((size_t)MOST_SHELF_GIB << 30) / item_size;
    if (kept->room == most)
        refuse(in, "the steps to remember are over the limit of %d GiB", MOST_SHELF_GIB);
    size_t room = 2 * kept->room + 1 < most ? 2 * kept->room + 1 : most;
    uint64_t *words = realloc(kept->words, room * item_size);
    if (!words)
        refuse(in, "out of memory");
    kept->words = words;
    kept->room = room;
}

void shelve(reader *in, shelf *kept, const set *item)
{
    if (kept->count == kept->room)
        make_room(in, kept);
    for (int i = 0; i < kept->sets; i++)
        memcpy(words_of(kept, kept->count, i), item[i].words, kept->width * sizeof *kept->words);
    kept->count++;
}

int word_as_way(reader *in, const board *b)
{
    return (int)word_as_number(in, 0, (uint64_t)b->ways - 1, "a way to turn this board");
}

int read_reference(reader *in, const board *b, const shelf *kept, set *item)
{
    size_t index = (size_t)word_as_number(in, 1, kept->count, "the number of an earlier proof") - 1;
    for (int i = 0; i < kept->sets; i++) {
        item[i] = (set){{0}};
        memcpy(item[i].words, words_of(kept, index, i), kept->width * sizeof *kept->words);
    }
    next_word(in);
    return word_as_way(in, b);
}
