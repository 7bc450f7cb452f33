/* Reads any number of positions, as people write them, in constant memory. */
#ifndef TTT_TEXT_POSITION_READER_H
#define TTT_TEXT_POSITION_READER_H

#include "text/changes.h"
#include "text/input.h"

typedef enum {
    TTT_POSITION_BOARD,
    TTT_POSITION_BAD,   /* reading can go on after it */
    TTT_POSITION_TITLE, /* a line above the first board that was skipped */
    TTT_POSITION_END,   /* reader->input.failed tells a failed read from the end */
} ttt_position_kind;

typedef struct {
    long line;
    ttt_board board;
    ttt_error error;
    ttt_problem problem; /* for a bad position or a title */
} ttt_position;

/* The board that rows are adding up to. */
typedef struct {
    int rows;
    int rows_of_spaces; /* leading rows that may yet turn out to be empty lines */
    bool has_bars, has_dots, labelled;
    bool spoiled; /* already reported: its other rows are passed over */
} ttt_partial_board;

typedef struct {
    ttt_changes changes;
    int cols, rows; /* of a board that has no slashes */
    bool past_titles;
    bool in_quoted_label; /* which a spreadsheet may carry over several lines */
    bool line_is_waiting; /* it ended the board before it, and is still to be read */
    ttt_partial_board partial;
    long first_line; /* of that board */
    short cells[TTT_MAX_SQUARES];
    ttt_input input;
    char tidy[TTT_MAX_LINE + 8];
    char squares[TTT_MAX_LINE + 8];
} ttt_position_reader;

/* `changes` are the rules that were given; the rest follow from each board. */
void ttt_position_reader_start(ttt_position_reader *reader, const ttt_changes *changes,
                               ttt_source *source, void *context);

ttt_position_kind ttt_next_position(ttt_position_reader *reader, ttt_position *position);

#endif
