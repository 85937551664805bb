/* Tells a result that is missing from one in words that the grader does not know.
 *
 * If one of the three results is never understood, yet comes with a word that the program uses at
 * no other time, that word may well announce it. Then failing the program would be a guess. */
#ifndef GRADE_DOUBT_H
#define GRADE_DOUBT_H

#include "grade/grader.h"

/* Begins afresh: what the program said to moves in a wrong format proves nothing. */
void grade_clear_doubts(grade_grader *grader);

/* Takes note of the last answer, for the grader's board as it stands. */
void grade_hear(grade_grader *grader);

/* Gives up if a result is in doubt. */
void grade_settle_doubts(grade_grader *grader);

#endif
