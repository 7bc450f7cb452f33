#include "certificate/positions.h"

#include <string.h>

#include "proof/prover.h"

void ttt_positions_start(ttt_positions *at, const ttt_board *start)
{
    const ttt_rules *rules = &start->rules;
    ttt_board empty = ttt_empty_board(rules);
    at->start = start;
    ttt_patterns_load(&at->patterns, start);
    ttt_list_live_lines(&empty, TTT_X, &at->lines);
    for (int square = 0; square < ttt_area(rules); square++) {
        ttt_put(&at->all_squares, square, true);
        ttt_put(&at->marks[0], square, start->marks[square] == TTT_X);
        ttt_put(&at->marks[1], square, start->marks[square] == TTT_O);
    }
    for (int way = 0; way < TTT_MAX_SYMMETRIES; way++) {
        if (!ttt_is_symmetry(start, way))
            continue;
        at->ways[at->symmetries++] = way;
        for (int square = 0; square < ttt_area(rules); square++)
            at->images[way][square] = (unsigned char)ttt_turned(rules, way, square);
    }
    ttt_table_clear(&at->kept, TTT_LARGE_ENTRIES);
}

void ttt_positions_play(ttt_positions *at, int side, int move)
{
    at->moves[at->count++] = (unsigned char)move;
    if (move == TTT_PASS)
        return;
    ttt_patterns_play(&at->patterns, move, side);
    ttt_put(&at->marks[side], move, true);
}

void ttt_positions_take_back(ttt_positions *at, int side)
{
    int move = at->moves[--at->count];
    if (move == TTT_PASS)
        return;
    ttt_patterns_take_back(&at->patterns);
    ttt_put(&at->marks[side], move, false);
}

static bool is_live(const ttt_positions *at, int line, int side)
{
    ttt_square_set blocks = at->lines.at[line];
    ttt_intersect(&blocks, &at->marks[!side]);
    return !ttt_any(&blocks);
}

bool ttt_has_live_line(const ttt_positions *at, int side)
{
    for (int line = 0; line < at->lines.count; line++)
        if (is_live(at, line, side))
            return true;
    return false;
}

/* The checker takes positions for the same if each side has the same view: its live lines, and the
 * free squares that matter. These are the squares outside the views, which are usually the fewer.
 */
static void find_out_of_view(const ttt_positions *at, int prover, ttt_square_set outside[2])
{
    ttt_square_set lines[2] = {{{0}}, {{0}}};
    for (int side = 0; side < 2; side++)
        for (int line = 0; line < at->lines.count; line++)
            if (is_live(at, line, side))
                ttt_unite(&lines[side], &at->lines.at[line]);
    ttt_square_set matter = at->start->rules.misere ? at->all_squares : lines[0];
    ttt_unite(&matter, &lines[1]);
    ttt_intersect(&matter, &at->patterns.now->free_squares);
    for (int side = 0; side < 2; side++) {
        ttt_unite(&lines[side], &matter);
        outside[side != prover] = ttt_without(&at->all_squares, &lines[side]);
    }
}

bool ttt_is_even(const ttt_positions *at)
{
    ttt_square_set outside[2];
    find_out_of_view(at, 0, outside);
    return memcmp(&outside[0], &outside[1], sizeof *outside) == 0;
}

ttt_square_set ttt_image_of(const ttt_positions *at, int way, ttt_square_set squares)
{
    ttt_square_set image = {{0}};
    for (int square; (square = ttt_take_first(&squares)) != TTT_NO_SQUARE;)
        ttt_put(&image, at->images[way][square], true);
    return image;
}

unsigned ttt_symmetries_now(const ttt_positions *at)
{
    unsigned ways = 0;
    for (const int *way = at->ways; way < at->ways + at->symmetries; way++) {
        bool is_same = true;
        for (const ttt_ply *ply = at->patterns.now; is_same && ply > at->patterns.plies; ply--)
            is_same = ttt_has(&at->marks[ply->side], at->images[*way][ply->square]);
        ways |= (unsigned)is_same << *way;
    }
    return ways;
}

/* The key is that of the least image. Returns the way to it. */
static int find_key(const ttt_positions *at, int prover, ttt_large_key *key)
{
    ttt_square_set outside[2];
    find_out_of_view(at, prover, outside);
    *key = (ttt_large_key){{outside[0], outside[1]}, .kind = 1};
    int least = 0;
    for (const int *way = at->ways + 1; way < at->ways + at->symmetries; way++) {
        ttt_square_set image[2] = {ttt_image_of(at, *way, outside[0]),
                                   ttt_image_of(at, *way, outside[1])};
        if (memcmp(image, key->marks, sizeof image) < 0) {
            memcpy(key->marks, image, sizeof image);
            least = *way;
        }
    }
    uint64_t hash = 0;
    for (int i = 0; i < 2 * TTT_SET_WORDS; i++)
        hash =
            ((hash ^ hash >> 32) + key->marks[i % 2].words[i / 2]) * UINT64_C(0x9E3779B97F4A7C15);
    key->hash = (uint32_t)(hash >> 32);
    return least;
}

bool ttt_find_kept(const ttt_positions *at, int prover, ttt_kept_position *position)
{
    position->way_to_key = find_key(at, prover, &position->key);
    ttt_large_entry entry = {.key = position->key};
    if (!ttt_large_find(&at->kept, &entry))
        return false;
    position->number = entry.node.numbers[0];
    position->way =
        ttt_way_before(&at->start->rules, position->way_to_key, (int)entry.node.numbers[1]);
    position->zone = ttt_image_of(at, position->way, entry.node.squares);
    return true;
}

void ttt_keep_position(ttt_positions *at, const ttt_kept_position *position, uint64_t work)
{
    ttt_large_entry entry = {position->key, ttt_work(work),
                             .node = {.numbers = {++at->kept_count, (uint32_t)position->way_to_key},
                                      .squares = position->zone}};
    ttt_large_store(&at->kept, &entry);
}
