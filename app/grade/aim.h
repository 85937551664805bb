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

enum { GRADE_SMALL_BOARD = 9 }; /* cells: beyond it, too few games come near a full board */

/* Zero at first. A win on the last cell counts for no line, since it may have made two. */
typedef struct {
    bool seen[GRADE_ENDINGS][GRADE_MAX_LINES];
    int counts[GRADE_ENDINGS]; /* of different lines, or else 0 or 1 */

    /* The last one or two free cells of a game that went on, as bits. A test for a full board
     * that overlooks cells shows only when just those are free. */
    bool left[1 << GRADE_SMALL_BOARD];
    int left_count;
} grade_goals;

/* How the grader's game has ended. */
grade_ending grade_ending_of(const grade_grader *grader, ttt_mark person);

/* Notes that ending and the cells left before it, and returns whether any of that is new. */
bool grade_reach(const grade_grader *grader, ttt_mark person, grade_goals *goals);

bool grade_reached_all(const grade_grader *grader, const grade_goals *goals);

/* The move after which random games most often end in a new way. */
ttt_cell grade_aim(grade_grader *grader, const grade_goals *goals);

#endif
