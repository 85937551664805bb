/* A report as Gradescope's results.json. */
#ifndef GRADE_JSON_H
#define GRADE_JSON_H

#include <jansson.h>

#include "grade/report/report.h"

/* With a sheet, its tests are the parts of the rubric and its score is the mark. Without, each test
 * is worth one point. NULL if memory ran out. */
json_t *grade_report_json(const grade_report *report);

#endif
