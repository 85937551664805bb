/* What came of grading one program. All its text is valid UTF-8 and safe to print. */
#ifndef GRADE_REPORT_H
#define GRADE_REPORT_H

#include "grade/suites/results.h"

enum { GRADE_FULL_MARK = 100 };

typedef enum {
    GRADE_MARKED,
    GRADE_REVIEW, /* a person must look */
    GRADE_NO_BUILD
} grade_status;

typedef struct {
    int weight; /* 0 for a part that is not in this rubric */
    int points;
    int tests, passed;
} grade_score;

typedef struct {
    grade_status status;
    grade_sheet sheet;
    char summary[256]; /* one line */

    /* If it is marked. */
    int mark; /* 0 to 100, the sum of the points */
    grade_score parts[GRADE_PARTS];
    grade_results results;

    /* Lines on what was found out about the program, or else on why it has no mark. */
    grade_text notes;
} grade_report;

/* "marked", "review" or "no-build". */
const char *grade_status_name(grade_status status);

/* Works out the mark and the summary from the results. */
void grade_report_mark(grade_report *report);

/* Drops any results. `summary` is one line, and `text` any number of safe ones. */
void grade_report_unmarked(grade_report *report, grade_status status, const char *summary,
                           const char *text);

void grade_report_free(grade_report *report);

#endif
