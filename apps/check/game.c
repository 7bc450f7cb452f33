#include "game.h"

#include <string.h>

#include "blocking.h"

typedef struct {
    set narrow, wide;
} zones;

static zones provers_turn(game *g);
static zones opponents_turn(game *g);

static void need_usual_rules(game *g)
{
    if (g->b->misere)
        refuse(g->in, "'%s' is no step in misere, where an extra mark can hurt", g->in->word);
}

static int word_as_free_square(game *g, const char *expected)
{
    const char *text = g->in->word;
    int square = read_square_name(g->b, &text);
    if (square == NONE || *text)
        refuse_word(g->in, expected);
    if (!has(&g->b->free_squares, square))
        refuse(g->in, "%s is taken", g->in->word);
    return square;
}

/* The prover cannot lose once no line that would beat it is live. No extra mark changes that, so
 * the zones are empty. A full board is such a position. */
static bool cannot_lose(const game *g)
{
    return !g->must_win && g->b->live_lines[g->b->misere ? g->prover : !g->prover] == 0;
}

/* ---- Ends of a proof ---- */

/* block PLAN: the plan's room is free and its lines are all that the opponent has, so the opponent
 * cannot win. Marks outside the room do not touch its promise. */
static zones check_block(game *g)
{
    const board *b = g->b;
    need_usual_rules(g);
    if (g->must_win)
        refuse(g->in, "a block proves no win");
    refusal start = g->in->at;
    next_word(g->in);
    plan blocks = read_plan(g->in, b, &g->choices);
    refusal end = g->in->at;
    g->in->at = start;
    for (int square = 0; square < b->area; square++)
        if (has(&blocks.of[ROOM], square) && !has(&b->free_squares, square))
            refuse(g->in, "the plan needs %s, which is taken", square_name(b, square).text);
    for (int line = 0; line < b->line_count; line++) {
        if (b->marks_on[g->prover][line] > 0 || has(&blocks.of[LINES], line))
            continue;
        int first = next_member(&b->squares_of[line], 0);
        refuse(g->in, "the plan leaves open the line from %s through %s",
               square_name(b, first).text,
               square_name(b, next_member(&b->squares_of[line], first + 1)).text);
    }
    g->in->at = end;
    return (zones){blocks.of[ROOM], blocks.of[ROOM]};
}

/* A side's view is the squares of its live lines, and the free squares that matter: those on a live
 * line of either side. No view holds a mark of the other side, so the lines within it are just the
 * live ones, and the squares in both views are the free ones. Positions with the same views are
 * thus the same game, but for free squares on no live line. To take one of those is to pass, which
 * never helps; in misère it may, so there every free square matters. */
static void find_views(const board *b, int prover, set views[2])
{
    views[PROVERS_VIEW] = views[OPPONENTS_VIEW] = (set){{0}};
    for (int line = 0; line < b->line_count; line++) {
        if (b->marks_on[!prover][line] == 0)
            unite(&views[PROVERS_VIEW], &b->squares_of[line]);
        if (b->marks_on[prover][line] == 0)
            unite(&views[OPPONENTS_VIEW], &b->squares_of[line]);
    }
    set matter = b->misere ? b->all_squares : views[PROVERS_VIEW];
    unite(&matter, &views[OPPONENTS_VIEW]);
    intersect(&matter, &b->free_squares);
    unite(&views[PROVERS_VIEW], &matter);
    unite(&views[OPPONENTS_VIEW], &matter);
}

bool is_even(const board *b)
{
    set views[2];
    find_views(b, X, views);
    return memcmp(&views[0], &views[1], sizeof(set)) == 0;
}

/* see N WAY: the position of an earlier list of cases is, when turned, the same game as this one.
 */
static zones check_see(game *g)
{
    set earlier[POSITION_SETS];
    set views[2];
    next_word(g->in);
    int way = read_reference(g->in, g->b, &g->positions, earlier);
    for (int i = 0; i < POSITION_SETS; i++)
        earlier[i] = image_of(&earlier[i], g->b->square_image[way]);
    find_views(g->b, g->prover, views);
    if (memcmp(views, earlier, sizeof views) != 0)
        refuse(g->in, "the position that it refers to is not this one");
    next_word(g->in);
    return (zones){earlier[ZONE], earlier[WIDE_ZONE]};
}

static void keep_position(game *g, const zones *proved)
{
    set item[POSITION_SETS] = {[ZONE] = proved->narrow, [WIDE_ZONE] = proved->wide};
    find_views(g->b, g->prover, item);
    shelve(g->in, &g->positions, item);
}

/* ---- The prover's turn ---- */

/* SQUARE: the prover takes it, so it must stay free. Nothing is promised of a move that ends the
 * game. */
static zones provers_turn(game *g)
{
    if (cannot_lose(g))
        return (zones){0};
    if (word_is(g->in, "block"))
        return check_block(g);
    int square = word_as_free_square(g, "the prover's move");
    bool completes = place(g->b, g->prover, square);
    if (completes && g->b->misere)
        refuse(g->in, "%s completes a line, and loses", g->in->word);
    next_word(g->in);
    zones proved = completes ? (zones){g->b->all_squares, g->b->all_squares} : opponents_turn(g);
    lift(g->b, g->prover, square);
    add(&proved.narrow, square);
    add(&proved.wide, square);
    return proved;
}

/* ---- The opponent's turn ---- */

/* The prover threatens to complete a line, and the opponent cannot complete one first. Two threats
 * win, and one leaves a single reply. That stays so if the threatened squares stay free and each of
 * the opponent's lines still lacks two. A line that lacks two can bear no extra mark, so it is in
 * both zones; one that lacks three can bear one, so it is in the wide zone. */
static zones check_threats(game *g, const set *threats)
{
    const int opponent = !g->prover;
    zones proved = {lacked_by(g->b, opponent, 2), lacked_by(g->b, opponent, 3)};
    unite(&proved.narrow, threats);
    unite(&proved.wide, threats);
    int square = next_member(threats, 0);
    if (next_member(threats, square + 1) != NONE)
        return proved;
    if (word_as_free_square(g, "the forced reply") != square)
        refuse(g->in, "the forced reply is %s", square_name(g->b, square).text);
    next_word(g->in);
    place(g->b, opponent, square);
    zones rest = provers_turn(g);
    lift(g->b, opponent, square);
    unite(&proved.narrow, &rest.narrow);
    unite(&proved.wide, &rest.wide);
    return proved;
}

/* SQUARE PROOF, or pass PROOF: answers that reply, with the extra marks that its own zones allow.
 *
 * With `zone` after it, it also answers every reply m outside its zone. The proof holds with m as
 * the extra mark, and the opponent is no better off for lacking the case's own square. But m has
 * used up that allowance: one further mark must lie outside the case's wide zone, and of two
 * nothing is known. */
static void check_case(game *g, set *unanswered, zones *all)
{
    int square = NONE;
    if (word_is(g->in, "pass")) {
        need_usual_rules(g);
    } else {
        square = word_as_free_square(g, "a reply or ')'");
        if (place(g->b, !g->prover, square))
            refuse(g->in, "%s ends the game, and has no case", g->in->word);
        drop(unanswered, square);
    }
    next_word(g->in);
    zones proved = provers_turn(g);
    if (square != NONE)
        lift(g->b, !g->prover, square);
    if (word_is(g->in, "zone")) {
        need_usual_rules(g);
        next_word(g->in);
        intersect(unanswered, &proved.narrow);
        proved = (zones){proved.wide, g->b->all_squares};
    }
    unite(&all->narrow, &proved.narrow);
    unite(&all->wide, &proved.wide);
}

static bool is_its_own_image(const set *squares, const short *images)
{
    set image = image_of(squares, images);
    return memcmp(&image, squares, sizeof image) == 0;
}

static void add_image(set *squares, const short *images)
{
    set image = image_of(squares, images);
    unite(squares, &image);
}

/* mirror WAY: the position is the same when so turned. The images of the cases so far then answer
 * the images of their replies, and have the images of their zones. */
static void check_mirror(game *g, set *unanswered, zones *all)
{
    next_word(g->in);
    const short *images = g->b->square_image[word_as_way(g->in, g->b)];
    set views[2];
    find_views(g->b, g->prover, views);
    if (!is_its_own_image(&views[0], images) || !is_its_own_image(&views[1], images) ||
        !is_its_own_image(&g->b->free_squares, images))
        refuse(g->in, "the position is not the same when so turned");
    next_word(g->in);
    set image = image_of(unanswered, images);
    intersect(unanswered, &image);
    add_image(&all->narrow, images);
    add_image(&all->wide, images);
}

/* ( CASES ): every free square is answered. In misère one that completes a line needs no case. A
 * win needs a free square, or the game is drawn; with extra marks there is one still, since the
 * zones hold a move of the prover's. */
static zones check_cases(game *g, const set *completing)
{
    set unanswered = g->b->free_squares;
    if (next_member(&unanswered, 0) == NONE)
        refuse(g->in, "the board is full, and the game drawn");
    for (int s = next_member(completing, 0); s != NONE; s = next_member(completing, s + 1))
        drop(&unanswered, s);
    zones all = {0};
    expect_word(g->in, "(");
    while (!word_is(g->in, ")"))
        (word_is(g->in, "mirror") ? check_mirror : check_case)(g, &unanswered, &all);
    int square = next_member(&unanswered, 0);
    if (square != NONE)
        refuse(g->in, "no case answers %s", square_name(g->b, square).text);
    keep_position(g, &all);
    next_word(g->in);
    return all;
}

static zones opponents_turn(game *g)
{
    if (cannot_lose(g))
        return (zones){0};
    if (word_is(g->in, "block"))
        return check_block(g);
    if (word_is(g->in, "see"))
        return check_see(g);
    set completing = lacked_by(g->b, !g->prover, 1);
    if (g->b->misere)
        return check_cases(g, &completing);
    int square = next_member(&completing, 0);
    if (square != NONE)
        refuse(g->in, "the opponent wins at %s", square_name(g->b, square).text);
    set threats = lacked_by(g->b, g->prover, 1);
    return next_member(&threats, 0) != NONE ? check_threats(g, &threats)
                                            : check_cases(g, &completing);
}

void check_proof(game *g, int mover)
{
    if (mover == g->prover)
        provers_turn(g);
    else
        opponents_turn(g);
}
