#include "blocking.h"

typedef struct {
    reader *in;
    const board *b;
    shelf *choices;
    int depth;
} planner;

static plan read_parts(planner *p);

/* a1b2: the prover answers either square with the other, so the opponent never gets both. */
static bool is_pair(const planner *p, plan *pair)
{
    const char *text = p->in->word;
    int first = read_square_name(p->b, &text);
    int second = first == NONE ? NONE : read_square_name(p->b, &text);
    if (second == NONE || *text)
        return false;
    if (first == second)
        refuse(p->in, "a pair needs two squares");
    pair->of[ROOM] = (set){{0}};
    add(&pair->of[ROOM], first);
    add(&pair->of[ROOM], second);
    pair->of[LINES] = p->b->lines_through[first];
    intersect(&pair->of[LINES], &p->b->lines_through[second]);
    return true;
}

/* A square and a plan: with the move in hand, the prover takes the square and goes on by the plan.
 * That needs the square too, and blocks the lines through it as well. */
static plan read_reply(planner *p)
{
    const char *text = p->in->word;
    int square = read_square_name(p->b, &text);
    if (square == NONE || *text)
        refuse_word(p->in, "a pair, a square or '}'");
    next_word(p->in);
    plan reply = read_parts(p);
    add(&reply.of[ROOM], square);
    unite(&reply.of[LINES], &p->b->lines_through[square]);
    return reply;
}

/* { replies }: no square is in the room of every reply. So whichever the opponent takes first, some
 * reply's room is untouched, and the prover follows that one. The choice needs all their rooms, and
 * blocks the lines that they all block. That first move completes none of them, since each has a
 * square in the untouched room. */
static plan read_choice(planner *p)
{
    if (++p->depth > p->b->area)
        refuse(p->in, "choices lie deeper than the board has squares");
    next_word(p->in);
    plan choice = {.of[LINES] = p->b->all_lines};
    set unanswered = p->b->all_squares;
    while (!word_is(p->in, "}")) {
        plan reply = read_reply(p);
        intersect(&unanswered, &reply.of[ROOM]);
        unite(&choice.of[ROOM], &reply.of[ROOM]);
        intersect(&choice.of[LINES], &reply.of[LINES]);
    }
    int square = next_member(&unanswered, 0);
    if (square != NONE)
        refuse(p->in, "no reply answers %s", square_name(p->b, square).text);
    shelve(p->in, p->choices, choice.of);
    p->depth--;
    return choice;
}

/* use N WAY: an earlier choice, turned. A symmetry takes lines to lines, so the promise holds. */
static plan read_use(planner *p)
{
    plan earlier;
    next_word(p->in);
    int way = read_reference(p->in, p->b, p->choices, earlier.of);
    return (plan){{[ROOM] = image_of(&earlier.of[ROOM], p->b->square_image[way]),
                   [LINES] = image_of(&earlier.of[LINES], p->b->line_image[way])}};
}

/* Parts whose rooms share no square are followed side by side: a move falls in one room at most,
 * and is answered there. Together they block the lines of each. */
static plan read_parts(planner *p)
{
    plan whole = {0};
    for (;; next_word(p->in)) {
        plan part;
        if (word_is(p->in, "{"))
            part = read_choice(p);
        else if (word_is(p->in, "use"))
            part = read_use(p);
        else if (!is_pair(p, &part))
            return whole;
        int shared = common_member(part.of[ROOM], &whole.of[ROOM]);
        if (shared != NONE)
            refuse(p->in, "two parts of a plan need %s", square_name(p->b, shared).text);
        unite(&whole.of[ROOM], &part.of[ROOM]);
        unite(&whole.of[LINES], &part.of[LINES]);
    }
}

plan read_plan(reader *in, const board *b, shelf *choices)
{
    return read_parts(&(planner){in, b, choices, 0});
}
