#include "certificate/plans.h"

#include "proof/maker_breaker.h"
#include "proof/pairing.h"
#include "proof/reductions.h"

/* As many replies as the search tries before it takes Maker's moves one by one. */
enum { BLANKET_REPLIES = 6 };

typedef struct {
    ttt_bits unanswered; /* Maker's moves that are in the room of every reply so far */
    ttt_bits room;
} choice;

static int square_of(const ttt_planner *p, ttt_bits bits)
{
    return p->prover->bitboard.square_of[ttt_first(bits)];
}

static void write_pairs(ttt_planner *p, const ttt_pairs *pairs)
{
    for (const ttt_bits *pair = pairs->at; pair < pairs->at + pairs->count; pair++)
        ttt_pen_pair(p->pen, square_of(p, *pair), square_of(p, *pair & (*pair - 1)));
}

static void start_reply(ttt_planner *p, ttt_bits reply)
{
    ttt_pen_end_line(p->pen);
    ttt_pen_square(p->pen, square_of(p, reply));
}

static void count_reply(choice *c, ttt_bits room)
{
    c->unanswered &= room;
    c->room |= room;
}

/* Writes the reply with one pairing after another, for as long as each answers more moves. `given`
 * are pairs that have already taken lines out. Returns whether there is a pairing at all. */
static bool write_pairings(ttt_planner *p, choice *c, ttt_bits reply, const ttt_pairs *given,
                           const ttt_live_lines *lines, ttt_bits free_squares)
{
    while (c->unanswered) {
        ttt_pairs pairs = *given;
        if (!ttt_add_pairing(lines, free_squares, c->unanswered & ~(reply | given->squares),
                             &pairs))
            return false;
        if (!(c->unanswered & ~(reply | pairs.squares)))
            break;
        start_reply(p, reply);
        write_pairs(p, &pairs);
        count_reply(c, reply | pairs.squares);
    }
    return true;
}

static bool write_if_paired(ttt_planner *p, choice *c, ttt_bits reply, const ttt_live_lines *lines,
                            ttt_bits free_squares)
{
    ttt_live_lines rest;
    ttt_live_lines_block(&rest, lines, reply);
    return write_pairings(p, c, reply, &(ttt_pairs){0}, &rest, free_squares & ~reply);
}

static ttt_bits write_choice(ttt_planner *p, const ttt_live_lines *lines, ttt_bits free_squares);

static void answer_move(ttt_planner *p, choice *c, ttt_bits move, const ttt_live_lines *lines,
                        ttt_bits free_squares)
{
    ttt_live_lines rest;
    free_squares &= ~move;
    ttt_live_lines_advance(&rest, lines, free_squares);
    ttt_bits reply = ttt_breakers_reply(p->prover, &rest, free_squares);
    p->failed |= !reply || p->pen->refused;
    if (p->failed || write_if_paired(p, c, reply, &rest, free_squares))
        return;
    ttt_reductions reduced;
    free_squares &= ~reply;
    ttt_live_lines_block(&rest, &rest, reply);
    ttt_reduce(&rest, &free_squares, &reduced);
    if (write_pairings(p, c, reply, &reduced.pairs, &rest, free_squares))
        return;
    start_reply(p, reply);
    write_pairs(p, &reduced.pairs);
    count_reply(c, reply | reduced.pairs.squares | write_choice(p, &rest, free_squares));
}

static ttt_bits write_new_choice(ttt_planner *p, const ttt_live_lines *lines, ttt_bits free_squares)
{
    choice c = {free_squares, 0};
    int weights[TTT_BITBOARD_SIZE] = {0};
    ttt_live_lines_weigh(lines, free_squares, 1, weights);
    ttt_bits undominated = ttt_undominated(lines, 1, free_squares);
    ttt_pen_word(p->pen, "{");
    ttt_bits replies = undominated;
    for (int i = 0; i < BLANKET_REPLIES && replies; i++)
        write_if_paired(p, &c, ttt_take_heaviest(&replies, weights), lines, free_squares);
    /* The solver has met the undominated moves. Their replies answer most of the others too. */
    while (c.unanswered && !p->failed) {
        ttt_bits moves = c.unanswered & undominated ? c.unanswered & undominated : c.unanswered;
        answer_move(p, &c, ttt_take_heaviest(&moves, weights), lines, free_squares);
    }
    ttt_pen_word(p->pen, "}");
    return c.room;
}

/* Needs lines that are reduced, and have no pairing. The plan for one position serves all with its
 * key: it blocks each listed line on the squares that the line lacks, and so the unlisted ones too.
 */
static ttt_bits write_choice(ttt_planner *p, const ttt_live_lines *lines, ttt_bits free_squares)
{
    const ttt_bitboard *bitboard = &p->prover->bitboard;
    ttt_entry entry = ttt_maker_breaker_entry(p->prover, lines, free_squares);
    free_squares = entry.key[0];
    int symmetry = ttt_bitboard_normalise(bitboard, entry.key);
    int way = bitboard->ways[symmetry];
    if (ttt_table_find(&p->written, &entry)) {
        ttt_pen_reference(p->pen, "use", entry.data[0] / TTT_MAX_SYMMETRIES,
                          ttt_way_before(p->rules, way, (int)(entry.data[0] % TTT_MAX_SYMMETRIES)));
        return ttt_image(bitboard, bitboard->inverse[symmetry], entry.data[1]);
    }
    uint64_t words_before = p->pen->words;
    ttt_bits room = write_new_choice(p, lines, free_squares);
    entry.data[0] = ++p->choices * TTT_MAX_SYMMETRIES + (unsigned)way;
    entry.data[1] = ttt_image(bitboard, symmetry, room);
    entry.work = ttt_work(p->pen->words - words_before);
    ttt_table_store(&p->written, &entry);
    return room;
}

ttt_bits ttt_write_plan(ttt_planner *p, ttt_live_lines *lines, ttt_bits free_squares)
{
    ttt_reductions reduced;
    ttt_reduce(lines, &free_squares, &reduced);
    bool is_paired = ttt_add_pairing(lines, free_squares, 0, &reduced.pairs);
    write_pairs(p, &reduced.pairs);
    return reduced.pairs.squares | (is_paired ? 0 : write_choice(p, lines, free_squares));
}
