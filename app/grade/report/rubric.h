/* The one rubric, and the sheets. */
#ifndef GRADE_RUBRIC_H
#define GRADE_RUBRIC_H

#include "grade/suites/results.h"

/* A short name, such as "taken cells". */
const char *grade_part_name(grade_part part);

/* The weights sum to 100, with a sheet or without. */
int grade_part_weight(grade_part part, grade_sheet sheet);

int grade_points(int weight, int passed, int tests);

/* "two-players" and so on; NULL for GRADE_NO_SHEET. */
const char *grade_sheet_name(grade_sheet sheet);

/* The sheet of that name, or GRADE_NO_SHEET. */
grade_sheet grade_find_sheet(const char *name);

/* Lines on what the sheet asks that no console shows. */
const char *grade_sheet_source_checks(grade_sheet sheet);

#endif
