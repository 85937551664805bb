/* Plays both sides of a planned game against a two-player program, and judges every answer. */
#ifndef GRADE_REFEREE_H
#define GRADE_REFEREE_H

#include "grade/play/bad_move.h"
#include "grade/play/plan.h"

typedef struct {
    const grade_cells *moves;
    bool has_bad_move;
    int bad_move_at; /* the index of the move that it comes before */
    grade_bad_move bad_move;
    grade_retry retry;
    bool one_more; /* try a move after the end */

    /* If not NULL, it is called after each move, before the answer is judged. If it returns false,
     * the game stops there and has failed. */
    bool (*watch)(grade_dialogue *dialogue, void *context);
    void *context;
} grade_script;

/* Whether the program did right. If not, the grader's game stops at the move in question. */
bool grade_referee(grade_dialogue *dialogue, grade_script script);

/* The same, but the program is left running, for the caller to go on with and close. */
bool grade_open_and_play(grade_dialogue *dialogue, grade_script script);

#endif
