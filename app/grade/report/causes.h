/* Groups failed tests by their likely cause, since one fault often fails many. */
#ifndef GRADE_CAUSES_H
#define GRADE_CAUSES_H

#include "grade/suites/results.h"

enum {
    GRADE_TESTS_NAMED = 3,
    GRADE_MAX_GROUPS = 2 * GRADE_CAUSES,
    GRADE_TITLE_SIZE = 2 * GRADE_NAME_SIZE
};

typedef struct {
    grade_cause cause;
    int count;
    const grade_test *shortest; /* the test that failed in the fewest moves */
    const grade_test *first[GRADE_TESTS_NAMED];
} grade_group;

/* Returns how many groups there are. They point into the results. */
int grade_group_failures(const grade_results *results, grade_group groups[GRADE_MAX_GROUPS]);

/* A few words for the fault. */
void grade_group_title(const grade_group *group, char title[GRADE_TITLE_SIZE]);

/* A sentence on where to look for it. */
const char *grade_group_hint(const grade_group *group);

#endif
