/* Steers games against a computer towards the endings that have not been seen yet. */
#ifndef GRADE_AIM_H
#define GRADE_AIM_H

#include "grade/grader.h"

typedef enum {
    GRADE_PERSON_WINS,
    GRADE_COMPUTER_WINS,
    GRADE_LAST_CELL_WINS,
    GRADE_NOBODY_WINS,
    GRADE_ENDINGS
} grade_ending;

/* Zero at first. A win on the last cell counts for no line, since it may have made two. */
typedef struct {
    bool seen[GRADE_ENDINGS][GRADE_MAX_LINES];
    int counts[GRADE_ENDINGS]; /* of different lines, or else 0 or 1 */
} grade_goals;

/* How the grader's game has ended. */
grade_ending grade_ending_of(const grade_grader *grader, ttt_mark person);

/* Notes that ending, and returns whether it is a new one. */
bool grade_reach(const grade_grader *grader, ttt_mark person, grade_goals *goals);

bool grade_reached_all(const grade_grader *grader, const grade_goals *goals);

/* The move after which random games most often end in a new way. */
ttt_cell grade_aim(grade_grader *grader, const grade_goals *goals);

#endif
