/* Plans by which the prover gets a mark on each of some lines. A plan makes one promise, in any
 * position and whoever is to move:
 *
 *     If the opponent holds no square of the plan's room, it completes none of the plan's lines.
 *
 * The prover keeps the promise by answering a move in the room with a move in the room. Where a
 * plan has it take a square that it holds already, or has no move for it, it plays anywhere: an
 * extra mark never hurts. So plans are not for misère. Each step's argument stands beside its code.
 */
#ifndef CHECK_BLOCKING_H
#define CHECK_BLOCKING_H

#include "shelf.h"

enum { ROOM, LINES, PLAN_SETS };

typedef struct {
    set of[PLAN_SETS];
} plan;

/* Reads as many parts as follow. `choices` keeps every choice that it meets. */
plan read_plan(reader *in, const board *b, shelf *choices);

#endif
