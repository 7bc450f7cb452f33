/* Splitting one tidied line (see tidy.h) into the squares of a board or of a row. */
#ifndef TTT_TEXT_POSITION_CELLS_H
#define TTT_TEXT_POSITION_CELLS_H

#include <stdbool.h>

#include <tictactoe/rules.h>

/* A cell is a ttt_mark, or one of these. */
enum {
    TTT_CELL_STRANGE = 3,
    TTT_CELL_NUMBER = 4, /* plus the number that was written */
};

/* Parts rows or squares that quotes or brackets set apart. */
#define TTT_GROUP_SEPARATOR '\x1D'

/* Returns whether `text` is exactly `rows` rows of `cols` cells, and if so fills `cells`. */
bool ttt_split_cells(const char *text, int cols, int rows, short *cells);

/* The shape that slashes give to `text`. Returns how many fit: 0, 1, or 2 for several. */
int ttt_shape_by_slashes(const char *text, int *cols, int *rows);

#endif
