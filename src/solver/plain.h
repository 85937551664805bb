/* The plain solver. It knows a game only by asking its rules, so it suits any rule set. */
#ifndef TTT_SOLVER_PLAIN_H
#define TTT_SOLVER_PLAIN_H

#include "solver/result.h"

ttt_solve_fn ttt_plain_solve;

#endif
