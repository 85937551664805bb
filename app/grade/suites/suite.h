/* What the suites of tests share. */
#ifndef GRADE_SUITE_H
#define GRADE_SUITE_H

#include "grade/play/referee.h"
#include "grade/suites/results.h"

typedef struct {
    grade_dialogue *dialogue;
    grade_planner *planner;
    grade_results *results;
    grade_text *notes;
} grade_suite;

/* Whether more tests would be in vain: the program is left to a person, its words must be learned
 * first, or memory ran out. */
bool grade_stopped(const grade_suite *suite);

/* Adds a test, passed or else failed as the last game did. Returns `passed`. */
bool grade_record(const grade_suite *suite, bool passed, const grade_topic *topic,
                  const char *name);

/* Plays a script as a test, unless the suite has stopped. */
bool grade_test_script(const grade_suite *suite, grade_script script, const grade_topic *topic,
                       const char *name);

/* Tests a bad move by calling `play` with each way of asking again that is worth a try, until one
 * passes. The test is the caller's to add; its topic is NULL if no game came to the bad move. */
typedef enum { GRADE_NOT_REACHED, GRADE_FAILED, GRADE_PASSED } grade_attempt;
grade_test grade_test_bad_move(const grade_suite *suite, grade_script script, const char *name,
                               grade_attempt (*play)(const grade_suite *, grade_script));

/* Such a `play`, for two players. */
grade_attempt grade_play_script(const grade_suite *suite, grade_script script);

#endif
