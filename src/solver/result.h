/* Results, for the solver and for what is built on it. */
#ifndef TTT_SOLVER_RESULT_H
#define TTT_SOLVER_RESULT_H

#include <ttt/solver.h>

/* The result in which `player` wins. */
static inline ttt_result ttt_win_for(ttt_mark player) {
    return player == TTT_X ? TTT_RESULT_X : TTT_RESULT_O;
}

#endif
