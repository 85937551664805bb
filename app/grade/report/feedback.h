/* A report as text, for the student. */
#ifndef GRADE_FEEDBACK_H
#define GRADE_FEEDBACK_H

#include <stdio.h>

#include "grade/report/report.h"

/* Tells each likely cause once, with its shortest game; or, if `full`, every test. */
void grade_print_feedback(const grade_report *report, FILE *out, bool full);

/* The whole story of a failed test. */
void grade_print_failure(const grade_test *test, FILE *out);

#endif
