/* Solving a board that fits the arena, and each of its moves. */
#ifndef TTT_SOLVER_EXACT_H
#define TTT_SOLVER_EXACT_H

#include "solver/inquiry.h"

/* What one call to the solver works with. */
typedef struct {
    ttt_arena *arena;
    ttt_goal goal;
    ttt_budget *budget;
    ttt_error *error;
} ttt_job;

/* Solves the board that the arena holds, until all is proved or the budget is spent. It sets the
 * value and best move of `solution`, and the free cells' values in `moves` unless that is NULL. */
void ttt_exact_solve(const ttt_job *job, const ttt_board *board, ttt_solution *solution,
                     ttt_value *moves);

#endif
