/* The solver for vanishing marks, by retrograde analysis. */
#ifndef TTT_SOLVER_VANISH_H
#define TTT_SOLVER_VANISH_H

#include "solver/result.h"

ttt_solve_fn ttt_vanish_solve;

#endif
