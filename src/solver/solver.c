/* The public solver: it checks a board, and hands it to the exact search if that can hold it. */
#include <ttt/solver.h>

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "solver/large.h"
#include "solver/shortcuts.h"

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

static ttt_value final_value(ttt_status status) {
    if (status == TTT_TIE)
        return (ttt_value){TTT_RESULT_TIE, -1};
    return (ttt_value){status == TTT_X_WINS ? TTT_RESULT_X : TTT_RESULT_O, 0};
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
        solution->value = final_value(board->status);
        return TTT_OK;
    }

    ttt_budget budget = ttt_budget_start(limits, INFINITY);
    ttt_job job = {&solver->prover, goal, &budget, error};
    bool fits = false;
    code = ttt_prover_load(job.prover, board, TTT_FOREVER, &budget, &fits, error);
    if (code == TTT_OK && fits)
        ttt_exact_solve(&job, board, solution, moves);
    else if (code == TTT_OK)
        code = ttt_large_solve(&job, board, solution, moves);
    solution->nodes = budget.nodes;
    return code;
}
