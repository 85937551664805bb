/* Boards with over 64 free cells on open lines, which no search can cover whole. */
#ifndef TTT_SOLVER_LARGE_H
#define TTT_SOLVER_LARGE_H

#include "solver/exact.h"

/* Proves what it can about such a board, and returns as soon as it has nothing more to try. It
 * fills `solution` and `moves` as ttt_exact_solve does. */
ttt_code ttt_large_solve(const ttt_job *job, const ttt_board *board, ttt_solution *solution,
                         ttt_value *moves);

#endif
