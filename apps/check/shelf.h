/* What earlier steps have proved, for later ones to refer to. An item is a few sets, and is known
 * by its place, from 1. */
#ifndef CHECK_SHELF_H
#define CHECK_SHELF_H

#include "board.h"
#include "reader.h"

enum { MOST_SHELF_GIB = 2 };

typedef struct {
    int sets;           /* in an item */
    size_t width;       /* the words of a set that are kept */
    size_t count, room; /* in items */
    uint64_t *words;    /* for the owner to free */
} shelf;

/* For items of so many sets, whose members are all below `members`. */
shelf empty_shelf(int sets, int members);
void shelve(reader *in, shelf *kept, const set *item);

/* The word in hand as a way to turn the board. */
int word_as_way(reader *in, const board *b);

/* Reads the place of an item, which it fetches, and a way to turn the board, which it returns. The
 * way stays in hand. */
int read_reference(reader *in, const board *b, const shelf *kept, set *item);

#endif
