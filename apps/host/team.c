#include "host/team.h"

#include <stdlib.h>

#include "host/threads.h"
#include "proof/engine.h"

/* An untuned choice: most positions are solved sooner than a team could gather. */
enum { NODES_ALONE = 100000 };

typedef struct crew crew;

typedef struct {
    crew *all;
    ttt_engine *engine;
    ttt_table own_table; /* a helper's, set aside */
    pthread_t thread;
    uint64_t nodes_told;
    ttt_value value;
    int best;
} member;

/* The first member leads, on the caller's thread. */
struct crew {
    ttt_team team;
    const ttt_board *board;
    ttt_budget callers; /* for its interrupt */
    atomic_bool is_over;
    atomic_uint_fast64_t nodes;
    int count;
    member members[MOST_THREADS];
};

static uint64_t tell_nodes(member *m, uint64_t nodes)
{
    uint64_t more = nodes - m->nodes_told;
    m->nodes_told = nodes;
    return atomic_fetch_add(&m->all->nodes, more) + more;
}

static bool should_stop(void *context, uint64_t nodes)
{
    member *m = context;
    const ttt_budget *callers = &m->all->callers;
    uint64_t of_all = tell_nodes(m, nodes);
    return atomic_load(&m->all->is_over) || (m == m->all->members && callers->interrupt &&
                                             callers->interrupt(callers->context, of_all));
}

static void *work(void *context)
{
    member *m = context;
    ttt_engine_set_interrupt(m->engine, should_stop, m);
    m->value = ttt_engine_solve(m->engine, m->all->board, TTT_NO_LIMIT, &m->best);
    tell_nodes(m, ttt_engine_nodes(m->engine));
    atomic_store(&m->all->is_over, true);
    return NULL;
}

static void dismiss(member *helper)
{
    helper->engine->prover.table = helper->own_table;
    ttt_engine_free(helper->engine);
}

static bool add_helper(crew *all)
{
    member *helper = &all->members[all->count];
    *helper = (member){.all = all, .engine = ttt_engine_new(0)};
    if (!helper->engine)
        return false;
    helper->own_table = helper->engine->prover.table;
    helper->engine->prover.table = all->members[0].engine->prover.table;
    if (!start_thread(&helper->thread, work, helper)) {
        dismiss(helper);
        return false;
    }
    all->count++;
    return true;
}

/* Returns a member that has the value, if any has. */
static const member *work_together(crew *all, int threads)
{
    member *leader = all->members;
    ttt_table_share(&leader->engine->prover.table, &all->team);
    while (all->count < threads && add_helper(all))
        continue;
    work(leader);
    const member *finder = leader;
    for (member *helper = leader + 1; helper < leader + all->count; helper++) {
        pthread_join(helper->thread, NULL);
        dismiss(helper);
        finder = finder->value == TTT_UNKNOWN ? helper : finder;
    }
    leader->engine->prover.table.team = NULL;
    return finder;
}

ttt_value solve_in_team(ttt_engine *engine, const ttt_board *board, int threads, int *best)
{
    ttt_value value =
        ttt_engine_solve(engine, board, threads > 1 ? NODES_ALONE : TTT_NO_LIMIT, best);
    ttt_budget *budget = &engine->budget;
    budget->limit = TTT_NO_LIMIT;
    if (budget->stop_reason != TTT_STOP_OUT_OF_NODES)
        return value;
    crew *all = calloc(1, sizeof *all);
    if (!all)
        return ttt_engine_solve(engine, board, TTT_NO_LIMIT, best);
    all->board = board;
    all->callers = *budget;
    all->nodes = budget->nodes;
    all->members[all->count++] = (member){.all = all, .engine = engine};
    const member *finder = work_together(all, threads);
    value = finder->value;
    if (best)
        *best = finder->best;

    ttt_engine_set_interrupt(engine, all->callers.interrupt, all->callers.context);
    if (value != TTT_UNKNOWN)
        ttt_budget_start(budget, TTT_NO_LIMIT);
    budget->nodes = all->nodes;
    free(all);
    return value;
}
