/* Grading one file or folder from source. */
#ifndef GRADE_CLASS_SINGLE_H
#define GRADE_CLASS_SINGLE_H

#include "grade/grade.h"

/* Prints a report, and returns an exit status. */
typedef int class_print_fn(const grade_report *report, void *context);

/* Calls `print`, in another process, with the context of the settings, and returns its status. If
 * no report could be made, it fills in `error` instead. */
int class_grade_single(const char *path, const grade_settings *settings, class_print_fn *print,
                       ttt_error *error);

#endif
