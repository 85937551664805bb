/* Grading one submission from its source: copy it, find its program, build that, and play it. */
#ifndef GRADE_CLASS_SUBMISSION_H
#define GRADE_CLASS_SUBMISSION_H

#include "grade/class/sandbox.h"
#include "grade/grade.h"

/* The work of a job (jobs.h): it fills and changes the current folder, and sets the locale of the
 * tools. `path` is the absolute path of a file or a folder, which is only read. The settings need
 * no command. False if memory ran out; either way, the report is the caller's to free. */
bool class_grade_submission(const char *path, const grade_settings *settings,
                            class_sandbox *sandbox, grade_report *report);

#endif
