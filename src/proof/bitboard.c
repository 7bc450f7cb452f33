#include "proof/bitboard.h"

#include <assert.h>
#include <string.h>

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
                lacking |= ttt_bit_at(bitboard, square);
        }
        if (!holds[ttt_other(mover)])
            ttt_live_lines_add(&bitboard->lines[0], lacking, bitboard->all);
        if (!holds[mover])
            ttt_live_lines_add(&bitboard->lines[1], lacking, bitboard->all);
    }
}

static void load_symmetries(ttt_bitboard *bitboard, const ttt_board *board)
{
    int index_of[TTT_MAX_SYMMETRIES] = {0};
    bitboard->symmetries = 1;
    for (int how = 1; how < TTT_MAX_SYMMETRIES; how++) {
        if (!ttt_is_symmetry(board, how))
            continue;
        int index = index_of[how] = bitboard->symmetries++;
        bitboard->ways[index] = how;
        bitboard->inverse[index] = index;
        for (int bit = 0; bit < bitboard->size; bit++) {
            ttt_bits *images = bitboard->images[index][bit / 8];
            ttt_bits image =
                ttt_bit(bitboard->bit_of[ttt_turned(&board->rules, how, bitboard->square_of[bit])]);
            for (int lower = 0; lower < 1 << bit % 8; lower++)
                images[lower | 1 << bit % 8] = images[lower] | image;
        }
    }
    /* All undo themselves but the two quarter turns, which undo each other. */
    int left = index_of[TTT_TRANSPOSE | TTT_FLIP_ACROSS];
    int right = index_of[TTT_TRANSPOSE | TTT_FLIP_DOWN];
    bitboard->inverse[left] = right;
    bitboard->inverse[right] = left;
}

/* A square on no live line is a pass, which nobody needs if an extra mark never hurts. */
static ttt_squares squares_that_matter(const ttt_board *board)
{
    ttt_squares squares = ttt_free_squares(board);
    if (squares.count <= TTT_BITBOARD_SIZE || !ttt_extra_mark_never_hurts(&board->rules))
        return squares;
    bool live[TTT_MAX_SQUARES] = {false};
    ttt_line lines[TTT_MAX_LINES];
    int count = ttt_list_lines(&board->rules, lines);
    for (const ttt_line *line = lines; line < lines + count; line++) {
        bool holds[3] = {false};
        for (int i = 0; i < board->rules.line; i++)
            holds[board->marks[line->first + i * line->step]] = true;
        for (int i = 0; i < board->rules.line && !(holds[TTT_X] && holds[TTT_O]); i++)
            live[line->first + i * line->step] = true;
    }
    ttt_squares kept = {0};
    for (int i = 0; i < squares.count; i++)
        if (live[squares.at[i]])
            ttt_squares_add(&kept, squares.at[i]);
    return kept;
}

bool ttt_fits_bitboard(const ttt_board *board)
{
    return squares_that_matter(board).count <= TTT_BITBOARD_SIZE;
}

void ttt_bitboard_load(ttt_bitboard *bitboard, const ttt_board *board)
{
    ttt_squares squares = squares_that_matter(board);
    memset(bitboard->bit_of, TTT_BITBOARD_SIZE, sizeof bitboard->bit_of);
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
