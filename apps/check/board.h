/* The rules: a board's lines and symmetries, and the marks on it. */
#ifndef CHECK_BOARD_H
#define CHECK_BOARD_H

#include "set.h"

enum {
    LEAST_SIDE = 3,
    MOST_SIDE = 15,
    MOST_SQUARES = MOST_SIDE * MOST_SIDE,
    MOST_LINES = 728,  /* of three, on the largest board */
    MOST_THROUGH = 32, /* one square: four directions, and eight places along each */
    WAYS = 8,          /* to turn and flip a square board; any other has the first four */
};

enum { X, O };

typedef struct {
    int cols, rows, length;
    bool misere;
    int area, line_count, ways;
    set all_squares, all_lines;
    set squares_of[MOST_LINES];
    set lines_through[MOST_SQUARES];
    struct {
        int count;
        short at[MOST_THROUGH];
    } through[MOST_SQUARES]; /* the same lines, as a list */
    short square_image[WAYS][MOST_SQUARES];
    short line_image[WAYS][MOST_LINES];

    set free_squares;
    unsigned char marks_on[2][MOST_LINES];
    int live_lines[2]; /* a line is live for a side while the other has no mark on it */
} board;

/* Needs a board of zeros but for its rules, and leaves it empty. */
void lay_out(board *b);

/* Returns whether the mark completes a line. */
bool place(board *b, int side, int square);
void lift(board *b, int side, int square);

/* The free squares of the lines, live for `side`, that lack `most` marks or fewer. */
set lacked_by(const board *b, int side, int most);

/* `images` is one row of square_image or line_image. */
set image_of(const set *members, const short *images);

typedef struct {
    char text[16];
} name;

/* A column's letter and a row's number, from the top left: a1. */
name square_name(const board *b, int square);

/* Reads a name at `*text`, and moves past it. Returns NONE where no square has that name. */
int read_square_name(const board *b, const char **text);

#endif
