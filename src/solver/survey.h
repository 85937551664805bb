/* One walk over the lines of an unfinished board of any size. */
#ifndef TTT_SOLVER_SURVEY_H
#define TTT_SOLVER_SURVEY_H

#include "rules/lines.h"

/* Arrays are by row * columns + column. The waiter is the player who is not to move. */
typedef struct {
    /* The fewest marks that an open line through a free cell needs, and otherwise 0. */
    uint8_t least_need[TTT_MAX_CELLS];
    int64_t mover_potential, waiter_potential; /* as in potential.h */
    int waiter_weight[TTT_MAX_CELLS];          /* of the waiter's lines through a free cell */
} ttt_survey;

void ttt_survey_board(const ttt_board *board, ttt_survey *survey);

#endif
