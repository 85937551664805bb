/* Solving a board that fits the prover, and each of its moves. */
#ifndef TTT_SOLVER_EXACT_H
#define TTT_SOLVER_EXACT_H

#include "solver/deepening.h"

/* What one call to the solver works with. */
typedef struct {
    ttt_prover *prover;
    ttt_goal goal;
    ttt_budget *budget;
    ttt_error *error;
} ttt_job;

/* Solves the board that the prover holds, until all is proved or the budget is spent. It sets the
 * value and best move of `solution`, and the free cells' values in `moves` unless that is NULL. */
void ttt_exact_solve(const ttt_job *job, const ttt_board *board, ttt_solution *solution,
                     ttt_value *moves);

#endif
