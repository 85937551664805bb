/* VCT, victory by continuous threats: a forced win by fours and open threes, on any board. */
#ifndef TTT_SOLVER_VCT_H
#define TTT_SOLVER_VCT_H

#include "base/budget.h"
#include "rules/board.h"

typedef struct {
    bool found;     /* false proves nothing */
    ttt_cell first; /* the move that starts it */
    int plies;      /* it wins within this many, against any defence; a quicker win may exist */
} ttt_forced_win;

/* Looks for a forced win for the side to move on an unfinished board. It returns as soon as it
 * has one, has run out of threats to try, or has spent `budget`, in which it counts its nodes. */
ttt_code ttt_vct_find_win(const ttt_board *board, ttt_budget *budget, ttt_forced_win *win,
                          ttt_error *error);

#endif
