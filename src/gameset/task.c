#include "gameset/task.h"

static int get_next_move(ttt_engine *engine, const ttt_task *task)
{
    return ttt_engine_move_at_step(engine, &task->board, task->step, task->seed);
}

void ttt_do_task(ttt_engine *engine, const ttt_task *task, ttt_task_result *answer)
{
    answer->ticket = task->ticket;
    switch (task->kind) {
    case TTT_TASK_MOVE:
        answer->square = get_next_move(engine, task);
        break;
    case TTT_TASK_HINT:
        ttt_find_hint(engine, &task->board, TTT_MOVE_NODES, &answer->hint);
        break;
    case TTT_TASK_REVIEW:
        answer->reviewed = ttt_review_move(engine, &task->board.rules, &task->moves, task->review);
        break;
    case TTT_TASK_CANDIDATES:
        answer->candidates.count = ttt_engine_candidates(
            engine, &task->board, task->nodes,
            ttt_is_3x3(&task->board.rules) ? TTT_MOST_CANDIDATES : TTT_LISTED_CANDIDATES,
            answer->candidates.at);
        break;
    case TTT_TASK_NEXT_GAME:
    case TTT_NO_TASK:
        break;
    }
}
