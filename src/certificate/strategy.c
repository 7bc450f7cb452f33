#include "certificate/strategy.h"

#include "proof/bounds.h"
#include "proof/maker_breaker.h"
#include "proof/vcf.h"

typedef ttt_strategy_writer writer;

/* An untuned choice: more than the search spends on Breaker in one visit. */
enum { BREAKER_NODES = 256 };

/* As the checker has them, or larger. */
typedef struct {
    ttt_square_set narrow, wide;
} zones;

static zones provers_turn(writer *w);

static bool is_misere(const writer *w)
{
    return w->at.start->rules.misere;
}

static const ttt_threats *threats_of(const writer *w, int side)
{
    return &w->at.patterns.now->threats[side];
}

static bool has_failed(writer *w)
{
    w->failed |= w->planner.failed || w->pen.refused || w->engine->budget.interrupted;
    return w->failed;
}

static bool cannot_lose(const writer *w)
{
    return !w->must_win && !ttt_has_live_line(&w->at, is_misere(w) ? w->prover : !w->prover);
}

/* ---- Asking the solver ---- */

/* Whether it can win is the question, whichever the goal. */
static int attacker_of(const writer *w)
{
    return w->must_win ? w->prover : !w->prover;
}

static ttt_win_query query_of(const writer *w)
{
    int first = ttt_side_of(ttt_board_turn(w->at.start));
    return (ttt_win_query){attacker_of(w) != first, w->at.count, w->at.moves};
}

static bool reaches_goal(const writer *w, ttt_win_result found)
{
    return found.answer == (w->must_win ? TTT_CAN_WIN : TTT_CANNOT_WIN);
}

/* Whether the solver knows without a search that the reply fails. */
static bool is_known_to_fail(writer *w, int reply)
{
    ttt_budget *budget = &w->engine->budget;
    uint64_t limit = ttt_budget_allow(budget, 0);
    ttt_positions_play(&w->at, !w->prover, reply);
    bool fails = reaches_goal(w, ttt_ask_solver(w->engine, w->at.start, query_of(w)));
    ttt_positions_take_back(&w->at, !w->prover);
    budget->limit = limit;
    return fails;
}

/* The same chain as the large search finds, so that the same defences are left. */
static bool find_fours(writer *w)
{
    ttt_vcf chain;
    bool found = !is_misere(w) && ttt_find_vcf(&w->at.patterns, w->prover, TTT_SOLVER_VCF_STEPS,
                                               &w->engine->budget, &chain);
    if (found)
        w->fours = chain.fours;
    return found;
}

/* ---- Blocks ---- */

static bool write_large_pairing(writer *w, ttt_square_set *room)
{
    ttt_squares pairs;
    if (ttt_large_pair_off(&w->engine->large.lines[!w->prover], &w->at.marks[w->prover],
                           &w->at.patterns.now->free_squares, 1, &pairs) > 0)
        return false;
    ttt_pen_word(&w->pen, "block");
    for (int i = 0; i < pairs.count; i += 2) {
        ttt_pen_pair(&w->pen, pairs.at[i], pairs.at[i + 1]);
        ttt_put(room, pairs.at[i], true);
        ttt_put(room, pairs.at[i + 1], true);
    }
    return true;
}

static ttt_bits bits_of(const ttt_bitboard *bitboard, const ttt_square_set *squares)
{
    ttt_bits bits = 0;
    for (int bit = 0; bit < bitboard->size; bit++)
        bits |= ttt_has(squares, bitboard->square_of[bit]) ? ttt_bit(bit) : 0;
    return bits;
}

static bool write_breakers_win(writer *w, ttt_square_set *room)
{
    ttt_prover *prover = &w->engine->prover;
    const ttt_bitboard *bitboard = &prover->bitboard;
    prover->attacker = (unsigned)query_of(w).side;
    ttt_bits free_squares = bits_of(bitboard, &w->at.patterns.now->free_squares);
    ttt_live_lines lines;
    ttt_live_lines_block(&lines, &bitboard->lines[prover->attacker],
                         bits_of(bitboard, &w->at.marks[w->prover]));
    ttt_live_lines_advance(&lines, &lines, free_squares);
    if (!ttt_breaker_wins(prover, &lines, free_squares, BREAKER_NODES))
        return false;
    ttt_pen_word(&w->pen, "block");
    for (ttt_bits left = ttt_write_plan(&w->planner, &lines, free_squares); left; left &= left - 1)
        ttt_put(room, bitboard->square_of[ttt_first(left)], true);
    return true;
}

/* Looks for a block where the solver does. */
static bool write_block(writer *w, int mover, zones *proved)
{
    ttt_square_set room = {{0}};
    if (w->must_win || is_misere(w))
        return false;
    bool blocks = w->engine->fits_bitboard ? mover != w->prover && write_breakers_win(w, &room)
                                           : write_large_pairing(w, &room);
    *proved = (zones){room, room};
    return blocks;
}

/* ---- The opponent's turn ---- */

typedef struct {
    ttt_square_set unanswered;
    zones all;
    unsigned symmetries; /* of the position: a bit for each way */
} cases;

static void write_mirrors(writer *w, cases *c)
{
    for (int way = 1; c->symmetries >> way; way++) {
        if (!(c->symmetries >> way & 1))
            continue;
        ttt_square_set image = ttt_image_of(&w->at, way, c->unanswered);
        ttt_square_set answered = ttt_without(&c->unanswered, &image);
        if (!ttt_any(&answered))
            continue;
        ttt_pen_word(&w->pen, "mirror");
        ttt_pen_word(&w->pen, (char[]){(char)('0' + way), '\0'});
        ttt_intersect(&c->unanswered, &image);
        zones images = {ttt_image_of(&w->at, way, c->all.narrow),
                        ttt_image_of(&w->at, way, c->all.wide)};
        ttt_unite(&c->all.narrow, &images.narrow);
        ttt_unite(&c->all.wide, &images.wide);
    }
}

/* With `may_narrow` it also answers the replies outside its zone, which makes the zones of the
 * position above much larger. */
static void write_case(writer *w, cases *c, int reply, bool may_narrow)
{
    ttt_pen_end_line(&w->pen);
    if (reply == TTT_PASS) {
        ttt_pen_word(&w->pen, "pass");
    } else {
        ttt_pen_square(&w->pen, reply);
        ttt_put(&c->unanswered, reply, false);
    }
    ttt_positions_play(&w->at, !w->prover, reply);
    w->needs_wide_zone = may_narrow;
    zones proved = provers_turn(w);
    ttt_positions_take_back(&w->at, !w->prover);

    ttt_square_set outside = ttt_without(&c->unanswered, &proved.narrow);
    if (may_narrow && ttt_any(&outside)) {
        ttt_pen_word(&w->pen, "zone");
        ttt_intersect(&c->unanswered, &proved.narrow);
        proved = (zones){proved.wide, w->at.all_squares};
    }
    ttt_unite(&c->all.narrow, &proved.narrow);
    ttt_unite(&c->all.wide, &proved.wide);
    write_mirrors(w, c);
}

static zones write_cases(writer *w)
{
    cases c = {.unanswered = w->at.patterns.now->free_squares,
               .symmetries = ttt_symmetries_now(&w->at)};
    if (is_misere(w))
        c.unanswered = ttt_without(&c.unanswered, &threats_of(w, !w->prover)->fives);
    ttt_pen_word(&w->pen, "(");
    bool threatens = find_fours(w);
    if (threatens || (!is_misere(w) && is_known_to_fail(w, TTT_PASS)))
        write_case(w, &c, TTT_PASS, true);
    /* A chain leaves few defences, and a win needs a small zone more than it needs fewer still. */
    bool may_narrow = !is_misere(w) && !(threatens && w->must_win);
    /* The replies that the solver has met go first: their zones and images dismiss the others. */
    ttt_square_set left = c.unanswered;
    for (int reply; may_narrow && (reply = ttt_take_first(&left)) != TTT_NO_SQUARE;)
        if (ttt_has(&c.unanswered, reply) && !has_failed(w) && is_known_to_fail(w, reply))
            write_case(w, &c, reply, true);
    while (ttt_any(&c.unanswered) && !has_failed(w))
        write_case(w, &c, ttt_first_of(&c.unanswered), may_narrow);
    ttt_pen_word(&w->pen, ")");
    return c.all;
}

static zones write_forced_reply(writer *w)
{
    const ttt_square_set *threats = &threats_of(w, w->prover)->fives;
    zones proved = {threats_of(w, !w->prover)->fours, *threats};
    ttt_unite(&proved.narrow, threats);
    if (w->needs_wide_zone)
        ttt_add_threes(&w->at.patterns, !w->prover, &proved.wide);
    else
        proved.wide = w->at.all_squares;
    if (ttt_has_several(*threats))
        return proved;
    ttt_pen_square(&w->pen, ttt_first_of(threats));
    ttt_positions_play(&w->at, !w->prover, ttt_first_of(threats));
    zones rest = provers_turn(w);
    ttt_positions_take_back(&w->at, !w->prover);
    ttt_unite(&proved.narrow, &rest.narrow);
    ttt_unite(&proved.wide, &rest.wide);
    return proved;
}

static zones opponents_turn(writer *w)
{
    zones proved = {0};
    if (cannot_lose(w))
        return proved;
    if (!is_misere(w) && ttt_any(&threats_of(w, !w->prover)->fives)) {
        w->failed = true; /* the solver was wrong */
        return proved;
    }
    if (!is_misere(w) && ttt_any(&threats_of(w, w->prover)->fives))
        return write_forced_reply(w);
    ttt_kept_position position;
    if (ttt_find_kept(&w->at, w->prover, &position)) {
        ttt_pen_reference(&w->pen, "see", position.number, position.way);
        return (zones){position.zone, w->at.all_squares};
    }
    if (write_block(w, !w->prover, &proved))
        return proved;
    uint64_t words_before = w->pen.words;
    proved = write_cases(w);
    position.zone = proved.narrow;
    ttt_keep_position(&w->at, &position, w->pen.words - words_before);
    return proved;
}

/* ---- The prover's turn ---- */

static zones write_move(writer *w, int square)
{
    bool completes = ttt_has(&threats_of(w, w->prover)->fives, square);
    ttt_pen_square(&w->pen, square);
    if (completes)
        return (zones){w->at.all_squares, w->at.all_squares};
    ttt_positions_play(&w->at, w->prover, square);
    zones proved = opponents_turn(w);
    ttt_positions_take_back(&w->at, w->prover);
    w->fours.count = 0;
    ttt_put(&proved.narrow, square, true);
    ttt_put(&proved.wide, square, true);
    return proved;
}

/* A win, the next four of a chain or a block; or TTT_NO_SQUARE. */
static int plain_move(writer *w)
{
    if (is_misere(w))
        return TTT_NO_SQUARE;
    if (ttt_any(&threats_of(w, w->prover)->fives))
        return ttt_first_of(&threats_of(w, w->prover)->fives);
    if (w->fours.count == 0 && ttt_any(&threats_of(w, !w->prover)->fives))
        return ttt_first_of(&threats_of(w, !w->prover)->fives);
    return w->fours.count > 0 || find_fours(w) ? w->fours.at[--w->fours.count] : TTT_NO_SQUARE;
}

static zones provers_turn(writer *w)
{
    zones proved = {0};
    if (has_failed(w) || cannot_lose(w))
        return proved;
    int square = plain_move(w);
    if (square != TTT_NO_SQUARE)
        return write_move(w, square);
    if (write_block(w, w->prover, &proved))
        return proved;
    ttt_win_result found = ttt_ask_until_answered(w->engine, w->at.start, query_of(w));
    w->failed |= !reaches_goal(w, found) || found.square == TTT_NO_SQUARE;
    return w->failed ? proved : write_move(w, found.square);
}

void ttt_write_strategy(writer *w)
{
    w->fours.count = 0;
    if (ttt_side_of(ttt_board_turn(w->at.start)) == w->prover)
        provers_turn(w);
    else
        opponents_turn(w);
    has_failed(w);
}
