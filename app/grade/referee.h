/* Plays both sides of a planned game against a two-player program, and judges every answer. */
#ifndef GRADE_REFEREE_H
#define GRADE_REFEREE_H

#include "grade/plan.h"
#include "grade/refusal.h"

typedef struct {
    const grade_cells *moves;
    bool offends;
    int offence_at; /* the index of the move before which to commit `offence` */
    grade_offence offence;
    grade_retry retry;
    bool one_more; /* try a move after the end */

    /* If not NULL, it is called after each move that the program takes without ending the game. */
    void (*watch)(grade_grader *grader, void *context);
    void *context;
} grade_script;

/* Whether the program did right. If not, the grader's game stops at the move in question. */
bool grade_referee(grade_grader *grader, grade_script script);

#endif
