/* Adds to the report. */
#ifndef GRADE_REPORT_H
#define GRADE_REPORT_H

#include "grade/grader.h"

/* A test, passed or else failed as the last game did; its text is the caller's to free. A game
 * that was merely slow, or did not start, shows no fault: then the grader gives up instead. */
grade_test grade_outcome(grade_grader *grader, bool passed, const char *topic, const char *name);

/* Hands a test to the report. */
void grade_add(grade_grader *grader, grade_test test);

/* Drops all tests for one that says "could not grade", with the last game's transcript. */
void grade_give_up(grade_grader *grader, const char *why, const char *advice);

/* The same, for a win that was announced in words that the grader does not know. */
void grade_give_up_on_winner(grade_grader *grader);

/* Adds to the notes. */
__attribute__((format(printf, 2, 3))) void grade_note(grade_grader *grader, const char *format,
                                                      ...);

void grade_progress(const grade_grader *grader, const char *unit, int done, int total);

#endif
