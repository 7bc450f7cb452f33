#include "text/position/reader.h"

#include <string.h>

#include "text/names.h"
#include "text/position/cells.h"
#include "text/position/tidy.h"
#include "text/scan.h"

/* What one line turned out to hold. */
typedef struct {
    enum { NOTHING, SPACES, WHOLE, ROW, WORDS, MISFIT, TWO_SHAPES } kind;
    int cols, rows;
    short cells[TTT_MAX_SQUARES];
} reading;

void ttt_position_reader_start(ttt_position_reader *reader, const ttt_changes *changes,
                               ttt_source *source, void *context)
{
    memset(reader, 0, offsetof(ttt_position_reader, input));
    reader->changes = *changes;
    bool sized = changes->given[TTT_SETTING_SIZE];
    reader->cols = sized ? changes->values.rules.cols : 3;
    reader->rows = sized ? changes->values.rules.rows : 3;
    ttt_input_start(&reader->input, source, context);
}

/* ---- One line ---- */

/* Reads the first `length` characters of the tidied line, and returns whether they fit. */
static bool read_squares(ttt_position_reader *reader, size_t length, reading *line)
{
    char *text = reader->squares;
    memcpy(text, reader->tidy, length);
    text[length] = '\0';
    ttt_tidy_wrapping(text);

    line->cols = reader->cols;
    line->rows = reader->rows;
    line->kind = MISFIT;
    if (!reader->changes.given[TTT_SETTING_SIZE] && strchr(text, '/')) {
        int cols = 0;
        int rows = 0;
        int shapes = ttt_shape_by_slashes(text, &cols, &rows);
        if (shapes > 1) {
            line->kind = TWO_SHAPES;
            return false;
        }
        line->cols = shapes ? cols : line->cols;
        line->rows = shapes ? rows : line->rows;
    }

    /* " X |   | O " is a drawn row, though it could pass for three rows with spaces as blanks. */
    bool row_first = reader->partial.rows > reader->partial.rows_of_spaces || strchr(text, '|');
    short row[TTT_MAX_SIDE];
    bool whole = ttt_split_cells(text, line->cols, line->rows, line->cells);
    if ((!whole || row_first) && ttt_split_cells(text, reader->cols, 1, row)) {
        memcpy(line->cells, row, sizeof *row * (size_t)reader->cols);
        line->kind = text[strspn(text, " ")] == '\0' ? SPACES : ROW;
    } else if (whole) {
        line->kind = WHOLE;
    } else if (text[strspn(text, " \t,;")] == '\0') {
        line->kind = NOTHING;
    }
    return line->kind != MISFIT && line->kind != NOTHING;
}

/* A number in the wrong column is strange too: "3x3" opens a title, and is no row. */
static int count_strange(const reading *line)
{
    int strange = 0;
    for (int i = 0; i < line->cols * (line->kind == WHOLE ? line->rows : 1); i++) {
        int number = line->cells[i] - TTT_CELL_NUMBER;
        strange += line->cells[i] == TTT_CELL_STRANGE ||
                   (number > 0 && (number - 1) % line->cols != i % line->cols);
    }
    return strange;
}

/* A label starts with its field, or, where only a space parts it from the board, with its word. */
static void read_before_label(ttt_position_reader *reader, size_t label, reading *line)
{
    const char *tidy = reader->tidy;
    size_t field = label;
    for (size_t at = 0; at < label; at++) /* a separator within quotes parts nothing */
        if (tidy[at] == '"')
            field = field == label ? at : label;
    reader->in_quoted_label = field < label && !strchr(tidy + label, '"');
    while (field > 0 && !strchr(",;|\t", tidy[field - 1]))
        field--;
    bool spaced = label > 0 && strchr(" \"(", tidy[label - 1]);
    if ((field > 0 && read_squares(reader, field - 1, line)) ||
        (spaced && read_squares(reader, label - 1, line))) {
        bool opens_board = line->kind == ROW && !reader->past_titles;
        if (line->kind != SPACES && count_strange(line) < (opens_board ? 1 : line->cols - 1))
            return;
    }
    /* A slip can look like a word, but slashes and mostly good squares show a board. */
    bool mistyped = strchr(tidy, '/') && read_squares(reader, strlen(tidy), line) &&
                    count_strange(line) <= line->cols;
    size_t board_like = strspn(tidy, "xob._-/,;|\t \"[]");
    if (!mistyped)
        line->kind = board_like > 2 * (size_t)reader->cols && strcspn(tidy, "xo.") + 2 < label
                         ? MISFIT
                         : WORDS;
}

static void read_line(ttt_position_reader *reader, reading *line)
{
    ttt_partial_board *partial = &reader->partial;
    char *tidy = reader->tidy;
    ttt_tidy_characters(reader->input.line, tidy);
    line->kind = NOTHING;
    bool only_comment = strchr(reader->input.line, '#') && tidy[strspn(tidy, " \t")] == '\0';
    bool code_fence = strncmp(reader->input.line, "```", 3) == 0;
    if (only_comment || code_fence ||
        ttt_is_rule(tidy, partial->has_bars, reader->cols, reader->cols * reader->rows))
        return;
    if (partial->rows == partial->rows_of_spaces && ttt_is_column_header(tidy)) {
        *partial = (ttt_partial_board){.labelled = true};
        return;
    }

    ttt_tidy_drawing(tidy, partial->labelled ? partial->rows + 1 : 0);
    const char *label = ttt_find_label(tidy);
    if (label)
        read_before_label(reader, (size_t)(label - tidy), line);
    else
        read_squares(reader, strlen(tidy), line);
}

/* ---- One board ---- */

static bool to_marks(const short *cells, const ttt_rules *rules, unsigned char *marks,
                     ttt_problem *problem)
{
    for (int square = 0; square < ttt_area(rules); square++) {
        int cell = cells[square];
        int number = cell - TTT_CELL_NUMBER;
        marks[square] = (unsigned char)(cell <= TTT_O ? cell : TTT_NOBODY);
        if (cell <= TTT_O || number == square + 1)
            continue;
        ttt_name label = ttt_square_label(rules, square);
        if (cell == TTT_CELL_STRANGE)
            return ttt_fail(problem, "square %s is not X, O or a blank", label.text);
        if (number == 0)
            return ttt_fail(problem, "the 0 on square %s is ambiguous: write O, or . for a blank",
                            label.text);
        return ttt_fail(problem, "square %s holds the number %d, which is not its own", label.text,
                        number);
    }
    return true;
}

static void explain_unreachable(ttt_position *position, const ttt_rules *rules,
                                const unsigned char *marks)
{
    int counts[3] = {0};
    for (int square = 0; square < ttt_area(rules); square++)
        counts[marks[square]]++;
    static const char *const leads[] = {"", ", X leading", ", O leading"};
    ttt_fail(&position->problem, "play cannot reach this board: %s (%d X, %d O%s)",
             ttt_error_text(position->error), counts[TTT_X], counts[TTT_O], leads[rules->lead]);
}

static ttt_position_kind make_board(const ttt_position_reader *reader, const short *cells, int cols,
                                    int rows, ttt_position *position)
{
    ttt_setup setup = {.rules = ttt_default_rules(cols, rows)};
    unsigned char marks[TTT_MAX_SQUARES] = {0};
    if (!ttt_changes_apply(&reader->changes, &setup, &position->problem) ||
        !to_marks(cells, &setup.rules, marks, &position->problem))
        return TTT_POSITION_BAD;

    if (!reader->changes.given[TTT_SETTING_LEAD])
        setup.rules.lead = TTT_NOBODY;
    position->error = ttt_board_arrange(&position->board, setup.rules, marks);
    if (position->error == TTT_OK)
        return TTT_POSITION_BOARD;
    explain_unreachable(position, &setup.rules, marks);
    return TTT_POSITION_BAD;
}

/* Drops the rows so far, and returns whether that needs reporting. */
static bool abandon_rows(ttt_position_reader *reader, ttt_position *position)
{
    ttt_partial_board *partial = &reader->partial;
    bool unreported = partial->rows > partial->rows_of_spaces && !partial->spoiled;
    if (unreported) {
        position->line = reader->first_line;
        ttt_fail(&position->problem,
                 "the board has only %d of its %d rows; for another size, give --size",
                 partial->rows, reader->rows);
    }
    *partial = (ttt_partial_board){0};
    return unreported;
}

/* Returns whether the row completed a board that is worth making. */
static bool add_row(ttt_position_reader *reader, const reading *line)
{
    ttt_partial_board *partial = &reader->partial;
    bool only_spaces_yet = partial->rows == partial->rows_of_spaces;
    /* A line of spaces is a row only among rows that have no other way to show a blank. */
    if (line->kind == SPACES && (partial->has_dots || partial->has_bars))
        return false;
    if (line->kind == SPACES && only_spaces_yet) {
        partial->rows_of_spaces += partial->rows < reader->rows - 1;
        partial->rows = partial->rows_of_spaces;
        memset(reader->cells, 0, sizeof reader->cells);
        return false;
    }

    partial->has_bars |= strchr(reader->tidy, '|') != NULL;
    partial->has_dots |= strpbrk(reader->tidy, "._-b,;\t") != NULL;
    if (only_spaces_yet) {
        reader->first_line = reader->input.number;
        if (partial->has_dots || partial->has_bars)
            partial->rows = partial->rows_of_spaces = 0;
    }
    memcpy(&reader->cells[(size_t)partial->rows++ * (size_t)reader->cols], line->cells,
           sizeof *line->cells * (size_t)reader->cols);
    if (partial->rows < reader->rows)
        return false;
    bool sound = !partial->spoiled;
    *partial = (ttt_partial_board){0};
    return sound;
}

static void explain_misfit(const ttt_position_reader *reader, const reading *line, size_t marks,
                           ttt_problem *problem)
{
    const char *tidy = reader->tidy;
    const char *advice =
        reader->changes.given[TTT_SETTING_SIZE] ? "check --size" : "for another size, give --size";
    ttt_excerpt typed = ttt_quote(reader->input.line);
    /* Where spaces or separators might stand for blanks, a count would only mislead. */
    bool countable = tidy[strspn(tidy, "xob._-/")] == '\0';
    if (line->kind == TWO_SHAPES)
        ttt_fail(problem, "\"%s\" is ambiguous: its spaces may be blanks; give --size", typed.text);
    else if (countable && marks != (size_t)reader->cols * (size_t)reader->rows)
        ttt_fail(problem, "\"%s\" has %zu square%s, and a %dx%d board has %d rows of %d; %s",
                 typed.text, marks, ttt_plural((long long)marks), reader->cols, reader->rows,
                 reader->rows, reader->cols, advice);
    else
        ttt_fail(problem, "\"%s\" is neither a %dx%d board of X, O and blanks nor a row of one; %s",
                 typed.text, reader->cols, reader->rows, advice);
}

/* A line that fits nothing may still be meant as a row. Counting it as one keeps the rest of its
 * board from being joined to the next. Returns whether it needs reporting. */
static bool add_misfit(ttt_position_reader *reader, reading *line, ttt_position *position)
{
    size_t marks = 0;
    for (const char *at = reader->tidy; *at; at++)
        marks += !strchr(" \t|,;/\"[]", *at);
    bool row_like = marks < 2 * (size_t)reader->cols && !strchr(reader->tidy, '/');
    bool unreported = !(row_like && reader->partial.spoiled && reader->partial.has_bars);

    explain_misfit(reader, line, marks, &position->problem);

    reader->partial.spoiled = true;
    if (row_like) {
        memset(line->cells, 0, sizeof line->cells);
        add_row(reader, line);
    } else {
        abandon_rows(reader, position);
    }
    return unreported;
}

/* ---- The stream ---- */

/* Returns TTT_POSITION_END where the line gives nothing to report yet. */
static ttt_position_kind take_line(ttt_position_reader *reader, ttt_position *position)
{
    reading line;
    bool in_label = reader->in_quoted_label;
    reader->in_quoted_label = false;
    read_line(reader, &line);
    if (line.kind == WORDS && in_label) {
        reader->in_quoted_label = !strchr(reader->tidy, '"');
        return TTT_POSITION_END;
    }
    if (line.kind == WORDS && !reader->past_titles) {
        ttt_fail(&position->problem, "skipped the title \"%s\"",
                 ttt_quote(reader->input.line).text);
        return TTT_POSITION_TITLE;
    }
    reader->past_titles |= line.kind != NOTHING && line.kind != SPACES;

    switch (line.kind) {
    case NOTHING:
        if (reader->partial.spoiled && *ttt_trim(reader->input.line) == '\0')
            abandon_rows(reader, position);
        break;
    case WHOLE:
        reader->line_is_waiting = abandon_rows(reader, position);
        if (reader->line_is_waiting)
            return TTT_POSITION_BAD;
        return make_board(reader, line.cells, line.cols, line.rows, position);
    case SPACES:
    case ROW:
        if (!add_row(reader, &line))
            break;
        position->line = reader->first_line;
        return make_board(reader, reader->cells, reader->cols, reader->rows, position);
    case WORDS:
        ttt_fail(&position->problem, "\"%s\" is not a board", ttt_quote(reader->input.line).text);
        return TTT_POSITION_BAD;
    case MISFIT:
    case TWO_SHAPES:
        if (add_misfit(reader, &line, position))
            return TTT_POSITION_BAD;
        break;
    }
    return TTT_POSITION_END;
}

ttt_position_kind ttt_next_position(ttt_position_reader *reader, ttt_position *position)
{
    position->error = TTT_UNREADABLE;
    for (;;) {
        ttt_line_status status = reader->line_is_waiting ? TTT_LINE : ttt_next_line(&reader->input);
        reader->line_is_waiting = false;
        position->line = reader->input.number;
        if (status == TTT_LINE_TOO_LONG) {
            ttt_fail(&position->problem, TTT_TOO_LONG_TEXT);
            return TTT_POSITION_BAD;
        }
        if (status != TTT_LINE)
            return abandon_rows(reader, position) ? TTT_POSITION_BAD : TTT_POSITION_END;
        ttt_position_kind kind = take_line(reader, position);
        if (kind != TTT_POSITION_END)
            return kind;
    }
}
