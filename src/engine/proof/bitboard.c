#include "engine/proof/bitboard.h"

#include <assert.h>

static void load_lines(ttt_bitboard *bitboard, const ttt_board *board)
{
    ttt_mark mover = ttt_board_turn(board);
    ttt_line lines[TTT_MAX_LINES];
    int count = ttt_list_lines(&board->rules, lines);
    bitboard->lines[0].count = bitboard->lines[1].count = 0;
    for (const ttt_line *line = lines; line < lines + count; line++) {
        ttt_bits lacking = 0;
        bool holds[3] = {false};
        for (int i = 0, square = line->first; i < board->rules.line; i++, square += line->step) {
            holds[board->marks[square]] = true;
            if (board->marks[square] == TTT_NOBODY)
                lacking |= ttt_bit(bitboard->bit_of[square]);
        }
        if (!holds[ttt_other(mover)])
            ttt_live_lines_add(&bitboard->lines[0], lacking, bitboard->all);
        if (!holds[mover])
            ttt_live_lines_add(&bitboard->lines[1], lacking, bitboard->all);
    }
}

enum { FLIP_ACROSS = 1, FLIP_DOWN = 2, TRANSPOSE = 4 };

static int moved(const ttt_rules *rules, int how, int square)
{
    int col = square % rules->cols;
    int row = square / rules->cols;
    col = how & FLIP_ACROSS ? rules->cols - 1 - col : col;
    row = how & FLIP_DOWN ? rules->rows - 1 - row : row;
    return how & TRANSPOSE ? col * rules->cols + row : row * rules->cols + col;
}

static bool is_symmetry(const ttt_board *board, int how)
{
    if (how & TRANSPOSE && board->rules.cols != board->rules.rows)
        return false;
    for (int square = 0; square < ttt_area(&board->rules); square++)
        if (board->marks[square] != board->marks[moved(&board->rules, how, square)])
            return false;
    return true;
}

static void load_symmetries(ttt_bitboard *bitboard, const ttt_board *board)
{
    int index_of[TTT_MAX_SYMMETRIES] = {0};
    bitboard->symmetries = 1;
    for (int how = 1; how < TTT_MAX_SYMMETRIES; how++) {
        if (!is_symmetry(board, how))
            continue;
        int index = index_of[how] = bitboard->symmetries++;
        bitboard->inverse[index] = index;
        for (int bit = 0; bit < bitboard->size; bit++) {
            ttt_bits *images = bitboard->images[index][bit / 8];
            ttt_bits image =
                ttt_bit(bitboard->bit_of[moved(&board->rules, how, bitboard->square_of[bit])]);
            for (int lower = 0; lower < 1 << bit % 8; lower++)
                images[lower | 1 << bit % 8] = images[lower] | image;
        }
    }
    /* All undo themselves but the two quarter turns, which undo each other. */
    int left = index_of[TRANSPOSE | FLIP_ACROSS];
    int right = index_of[TRANSPOSE | FLIP_DOWN];
    bitboard->inverse[left] = right;
    bitboard->inverse[right] = left;
}

void ttt_bitboard_load(ttt_bitboard *bitboard, const ttt_board *board)
{
    ttt_squares squares = ttt_free_squares(board);
    assert(squares.count <= TTT_BITBOARD_SIZE);
    bitboard->misere = board->rules.misere;
    bitboard->size = squares.count;
    bitboard->all = 0;
    for (int bit = 0; bit < squares.count; bit++) {
        bitboard->square_of[bit] = squares.at[bit];
        bitboard->bit_of[squares.at[bit]] = (unsigned char)bit;
        bitboard->all |= ttt_bit(bit);
    }
    load_lines(bitboard, board);
    load_symmetries(bitboard, board);
}

int ttt_bitboard_normalise(const ttt_bitboard *bitboard, ttt_bits pair[2])
{
    const ttt_bits given[2] = {pair[0], pair[1]};
    int chosen = 0;
    for (int symmetry = 1; symmetry < bitboard->symmetries; symmetry++) {
        ttt_bits first = ttt_image(bitboard, symmetry, given[0]);
        if (first > pair[0])
            continue;
        ttt_bits second = ttt_image(bitboard, symmetry, given[1]);
        if (first < pair[0] || second < pair[1]) {
            pair[0] = first;
            pair[1] = second;
            chosen = symmetry;
        }
    }
    return chosen;
}
