/* What earlier steps have proved, for later ones to refer to. An item is a few sets, and is known
 * by its place, from 1. */
#ifndef CHECK_SHELF_H
#define CHECK_SHELF_H

#include "board.h"
#include "reader.h"

enum { MOST_SHELF_GIB = 2 };

typedef struct {
    int sets;           /* in an item */
    size_t width;       /* the words of a set that this board needs */
    size_t count, room; /* in items */
    uint64_t *words;    /* for the owner to free */
} shelf;

shelf empty_shelf(const board *b, int sets);
void shelve(reader *in, shelf *kept, const set *item);

/* Reads the place of an item, which it fetches, and a way to turn the board, which it returns. The
 * way stays in hand. */
int read_reference(reader *in, const board *b, const shelf *kept, set *item);

#endif
