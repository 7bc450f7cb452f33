#include "proof/maker_breaker.h"

#include <assert.h>

#include "proof/pairing.h"
#include "proof/reductions.h"

/* Untuned choices. They order moves and ration work, and change no answer. */
enum {
    PAIRING_COST = 3,     /* in nodes */
    REPLIES_COMPARED = 3, /* by how near each comes to a pairing */
    FAR_FROM_PAIRED = 16,
    WEIGHT_OF_A_SQUARE_SHORT = TTT_FULL_WEIGHT / 8,
    BLANKET_REPLIES = 6,
    BLANKET_MISSES = 2,
};

/* A result comes with a zone, so that one move that fails rules out others. The promises differ:
 *
 *     Maker wins     even if Breaker is given all the squares outside the zone
 *     Breaker wins   even if Maker is given any one square outside the zone
 *
 * Breaker to move. Reply r fails, with zone Z. A reply outside Z leaves Breaker no more than it was
 * allowed, so it fails too: the replies left to try are the intersection of the zones. When none is
 * left Maker wins, and the zone is their union. For give Breaker all outside the union, and a move.
 * If that move was tried, or lies outside the zone of one that was, Breaker holds only squares
 * outside that zone, and loses; and every move is one or the other.
 *
 *     replies    a b c d e f
 *     a fails    . Z Z Z . .      e and f need no trying
 *     b fails    Z . . Z Z .      nor does c
 *     d fails    Z Z . . . .      none is left
 *     the zone   Z Z Z Z Z .
 *
 * A lone threat adds its square, since Maker needs it if Breaker plays elsewhere; a double threat's
 * zone is its squares. If instead r holds, the zone is that of the position after it, and r, which
 * must stay free.
 *
 * Maker to move. A move m that wins gives the zone after it, and m. If m fails with zone Z, Breaker
 * wins against m together with any one square outside Z, and so against that square alone. The
 * moves left to try are again the intersection. But when all fail, no union will do: the extra mark
 * and the move would be two squares, where each zone promises one. So that zone is every free
 * square on a line. Breaker's smaller zones come from pairings, and from lines that are gone. */
typedef struct {
    ttt_proof_status answer;
    int reply; /* with Breaker to move: the bit of one that holds */
    ttt_bits zone;
} zoned_result;

static zoned_result maker_to_move(ttt_prover *prover, ttt_live_lines *lines, ttt_bits free_squares);

static int shortfall_after(ttt_prover *prover, const ttt_live_lines *lines, ttt_bits free_squares,
                           ttt_bits reply, int most, ttt_bits *zone)
{
    if (!ttt_uses(prover, TTT_PAIRING))
        return most;
    ttt_budget_spend(prover->budget, PAIRING_COST);
    ttt_live_lines rest;
    ttt_live_lines_block(&rest, lines, reply);
    int shortfall = ttt_pair_off(&rest, free_squares, most, zone);
    *zone |= reply;
    return shortfall;
}

static zoned_result try_each_reply(ttt_prover *prover, const ttt_live_lines *lines,
                                   ttt_bits free_squares, ttt_bits replies, const int *weights)
{
    ttt_bits zone = ttt_several(replies) ? 0 : replies;
    while (replies) {
        ttt_bits reply = ttt_take_heaviest(&replies, weights);
        ttt_live_lines rest;
        ttt_live_lines_block(&rest, lines, reply);
        zoned_result next = maker_to_move(prover, &rest, free_squares & ~reply);
        if (next.answer != TTT_CAN_WIN)
            return (zoned_result){next.answer, ttt_first(reply), next.zone | reply};
        assert(next.zone && !(next.zone & reply)); /* Maker wins on squares that are free */
        zone |= next.zone;
        replies &= ttt_uses(prover, TTT_ZONES) ? next.zone : replies;
    }
    return (zoned_result){TTT_CAN_WIN, .zone = zone};
}

static zoned_result breaker_to_move(ttt_prover *prover, const ttt_live_lines *lines,
                                    ttt_bits free_squares)
{
    int weights[TTT_BITBOARD_SIZE] = {0};
    ttt_bits threats = ttt_live_lines_wins(lines, free_squares);
    if (ttt_several(threats))
        return (zoned_result){TTT_CAN_WIN, .zone = threats};
    if (threats)
        return try_each_reply(prover, lines, free_squares, threats, weights);

    ttt_bits replies = ttt_live_lines_cover(lines) & free_squares;
    ttt_live_lines_weigh(lines, free_squares, 1, weights);
    ttt_weigh_groups(lines, free_squares, weights);
    ttt_bits others = replies;
    for (int i = 0; i < REPLIES_COMPARED && others; i++) {
        ttt_bits reply = ttt_take_heaviest(&others, weights);
        ttt_bits zone = 0;
        int shortfall = shortfall_after(prover, lines, free_squares, reply, FAR_FROM_PAIRED, &zone);
        if (shortfall == 0)
            return (zoned_result){TTT_CANNOT_WIN, ttt_first(reply), zone};
        weights[ttt_first(reply)] += (FAR_FROM_PAIRED - shortfall) * WEIGHT_OF_A_SQUARE_SHORT;
    }
    return try_each_reply(prover, lines, free_squares, replies, weights);
}

/* A reply that leaves a pairing answers at once every move of Maker that the pairing can do
 * without. */
static ttt_bits without_blanket_replies(ttt_prover *prover, const ttt_live_lines *lines,
                                        ttt_bits free_squares, ttt_bits moves, const int *weights)
{
    ttt_bits replies = moves;
    int misses = 0;
    for (int i = 0; i < BLANKET_REPLIES && misses < BLANKET_MISSES && replies && moves; i++) {
        ttt_bits reply = ttt_take_heaviest(&replies, weights);
        ttt_bits zone = 0;
        if (shortfall_after(prover, lines, free_squares, reply, 1, &zone) == 0)
            moves &= zone;
        else
            misses++;
    }
    return moves;
}

static zoned_result try_each_maker_move(ttt_prover *prover, const ttt_live_lines *lines,
                                        ttt_bits free_squares)
{
    int weights[TTT_BITBOARD_SIZE] = {0};
    ttt_live_lines_weigh(lines, free_squares, 1, weights);
    ttt_bits moves =
        ttt_uses(prover, TTT_DOMINATION) ? ttt_undominated(lines, 1, free_squares) : free_squares;
    if (ttt_uses(prover, TTT_ZONES))
        moves = without_blanket_replies(prover, lines, free_squares, moves, weights);
    /* A move that leads to a teammate's work waits until no other is left. */
    ttt_bits waiting = 0;
    while (moves | waiting) {
        if (!ttt_budget_spend(prover->budget, 1))
            return (zoned_result){.answer = TTT_UNDECIDED};
        prover->gives_way = moves != 0;
        ttt_bits move = ttt_take_heaviest(moves ? &moves : &waiting, weights);
        ttt_live_lines nearer;
        ttt_live_lines_advance(&nearer, lines, free_squares & ~move);
        zoned_result next = breaker_to_move(prover, &nearer, free_squares & ~move);
        if (next.answer == TTT_UNDECIDED && !ttt_budget_spent(prover->budget)) {
            waiting |= move;
        } else if (next.answer != TTT_CANNOT_WIN) {
            return (zoned_result){next.answer, .zone = next.zone | move};
        } else if (ttt_uses(prover, TTT_ZONES)) {
            moves &= next.zone;
            waiting &= next.zone;
        }
    }
    /* The search says nothing of an extra mark. */
    return (zoned_result){TTT_CANNOT_WIN, .zone = free_squares};
}

/* The squares that the lines cover tell the lines themselves: every line of the bitboard that lies
 * within them is in the list, or lacks all that one in the list does. So whatever else drops a line
 * must take one of its squares out of the cover, as a block and both kinds of reduction do. */
ttt_entry ttt_maker_breaker_entry(const ttt_prover *prover, const ttt_live_lines *lines,
                                  ttt_bits free_squares)
{
    ttt_bits cover = ttt_live_lines_cover(lines);
    return (ttt_entry){.key = {free_squares & cover, cover},
                       .kind = TTT_MAKER_BREAKER_ENTRY + prover->attacker};
}

static zoned_result recall_or_search(ttt_prover *prover, const ttt_live_lines *lines,
                                     ttt_bits free_squares)
{
    const ttt_bitboard *bitboard = &prover->bitboard;
    ttt_entry entry = ttt_maker_breaker_entry(prover, lines, free_squares);
    free_squares = entry.key[0];
    int symmetry = ttt_bitboard_normalise(bitboard, entry.key);
    if (ttt_table_find(&prover->table, &entry))
        return (zoned_result){(ttt_proof_status)entry.data[0],
                              .zone =
                                  ttt_image(bitboard, bitboard->inverse[symmetry], entry.data[1])};
    zoned_result found = {.answer = TTT_CANNOT_WIN};
    if (shortfall_after(prover, lines, free_squares, 0, 1, &found.zone) == 0)
        return found;

    const bool gives_way = prover->gives_way;
    const uint32_t hash = ttt_table_hash(&entry);
    if (gives_way && ttt_is_claimed(prover->table.team, hash))
        return (zoned_result){.answer = TTT_UNDECIDED};
    uint64_t nodes_before = prover->budget->nodes;
    ttt_claim(prover->table.team, hash);
    found = try_each_maker_move(prover, lines, free_squares);
    ttt_release(prover->table.team, hash);
    prover->gives_way = gives_way;
    if (found.answer != TTT_UNDECIDED) {
        entry.data[0] = found.answer;
        entry.data[1] = ttt_image(bitboard, symmetry, found.zone);
        entry.work = ttt_work(prover->budget->nodes - nodes_before);
        ttt_table_store(&prover->table, &entry);
    }
    return found;
}

/* Uses up `lines`. */
static zoned_result maker_to_move(ttt_prover *prover, ttt_live_lines *lines, ttt_bits free_squares)
{
    ttt_reductions reduced;
    reduced.pairs.squares = reduced.forced = 0;
    if (ttt_uses(prover, TTT_REDUCTIONS))
        ttt_reduce(lines, &free_squares, &reduced);
    zoned_result found = {TTT_CAN_WIN,
                          .zone = ttt_lowest(ttt_live_lines_wins(lines, free_squares))};
    if (!found.zone)
        found = lines->count ? recall_or_search(prover, lines, free_squares)
                             : (zoned_result){.answer = TTT_CANNOT_WIN};
    /* Breaker holds both kinds as pairs; Maker's win needs only the forcing moves. */
    found.zone |= found.answer == TTT_CANNOT_WIN ? reduced.pairs.squares : reduced.forced;
    return found;
}

bool ttt_breaker_wins(ttt_prover *prover, const ttt_live_lines *lines, ttt_bits free_squares,
                      uint64_t nodes)
{
    if (!ttt_uses(prover, TTT_MAKER_BREAKER))
        return false;
    uint64_t limit = ttt_budget_allow(prover->budget, nodes);
    ttt_live_lines copy;
    ttt_live_lines_block(&copy, lines, 0);
    bool holds = maker_to_move(prover, &copy, free_squares).answer == TTT_CANNOT_WIN;
    prover->budget->limit = limit;
    return holds;
}

ttt_bits ttt_breakers_reply(ttt_prover *prover, const ttt_live_lines *lines, ttt_bits free_squares)
{
    zoned_result found = breaker_to_move(prover, lines, free_squares);
    return found.answer == TTT_CANNOT_WIN ? ttt_bit(found.reply) : 0;
}
