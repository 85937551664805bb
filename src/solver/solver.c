/* The public solver: it checks a board, and hands it to the search that suits its rules. */
#include <ttt/solver.h>

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "rules/rule_set.h"
#include "solver/large.h"
#include "solver/plain.h"
#include "solver/shortcuts.h"
#include "solver/ultimate/solve.h"
#include "solver/vanish.h"

struct ttt_solver {
    ttt_prover prover;
};

ttt_solver *ttt_solver_new(ttt_error *error) {
    ttt_solver *solver = ttt_allocate(1, sizeof *solver, error);
    if (solver)
        solver->prover.shortcuts = TTT_USE_ALL;
    return solver;
}

void ttt_solver_free(ttt_solver *solver) {
    if (solver)
        ttt_prover_release(&solver->prover, NULL);
    free(solver);
}

void ttt_solver_use(ttt_solver *solver, unsigned shortcuts) {
    solver->prover.shortcuts = shortcuts;
    ttt_table_forget(&solver->prover.table);
}

/* Where a mark can hurt, a rule set has a solver of its own, or else the plain one. */
static ttt_solve_fn *solver_for(ttt_rules rules) {
    switch (rules) {
    case TTT_RULES_VANISH:
        return ttt_vanish_solve;
    case TTT_RULES_ULTIMATE:
        return ttt_ultimate_solve;
    default:
        return ttt_plain_solve;
    }
}

static ttt_code prove(const ttt_job *job, const ttt_board *board, ttt_solution *solution,
                      ttt_value *moves) {
    bool fits = false;
    ttt_code code =
        ttt_prover_load(job->prover, board, TTT_FOREVER, job->budget, &fits, job->error);
    if (code != TTT_OK)
        return code;
    if (!fits)
        return ttt_large_solve(job, board, solution, moves);
    ttt_exact_solve(job, board, solution, moves);
    return TTT_OK;
}

ttt_code ttt_solver_solve(ttt_solver *solver, const ttt_board *board, ttt_goal goal,
                          const ttt_limits *limits, ttt_solution *solution, ttt_value *moves,
                          ttt_error *error) {
    const ttt_value unknown = {TTT_RESULT_UNKNOWN, -1};
    *solution = (ttt_solution){unknown, {-1, -1}, 0};
    for (int cell = 0; moves && cell < board->rows * board->columns; cell++)
        moves[cell] = unknown;
    ttt_code code = ttt_board_check(board, error);
    if (code != TTT_OK)
        return code;
    if (board->status != TTT_NOT_FINISHED) {
        solution->value = ttt_final_value(board->status);
        return TTT_OK;
    }

    ttt_budget budget = ttt_budget_start(limits, INFINITY);
    if (ttt_rule_set_of(board)->marks_never_hurt)
        code = prove(&(ttt_job){&solver->prover, goal, &budget, error}, board, solution, moves);
    else
        code = solver_for(board->rules)(board, goal, &budget, solution, moves, error);
    solution->nodes = budget.nodes;
    return code;
}
