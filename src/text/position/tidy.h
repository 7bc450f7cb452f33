/* Takes the decoration off one line of a written board, leaving squares and separators.
 * Every function but the first works on the first one's result. */
#ifndef TTT_TEXT_POSITION_TIDY_H
#define TTT_TEXT_POSITION_TIDY_H

#include <stdbool.h>

/* Writes `line` as lower-case ASCII without its comment. `tidy` needs as much room as `line`. */
void ttt_tidy_characters(const char *line, char *tidy);

/* Removes what our own drawings add: the classic game's second board and the values of an
 * analysis. `row_label` is the number to remove from the front of a labelled row, or 0. */
void ttt_tidy_drawing(char *tidy, int row_label);

/* Removes quotes and brackets, keeping apart what they kept apart. */
void ttt_tidy_wrapping(char *tidy);

/* Whether it is "a b c d", as above a large board. */
bool ttt_is_column_header(const char *tidy);

/* Whether it is only ruled lines. Bare dashes can also be blanks: `in_grid` says that rows with
 * bars are under way, and `cols` and `area` are the counts at which they fill a row or a board. */
bool ttt_is_rule(const char *tidy, bool in_grid, int cols, int area);

/* The start of the first word that no board could hold, or NULL. */
char *ttt_find_label(char *tidy);

#endif
