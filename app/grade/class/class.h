/* Grading a whole class from source, into a spreadsheet and a feedback file for each student. */
#ifndef GRADE_CLASS_CLASS_H
#define GRADE_CLASS_CLASS_H

#include "grade/grade.h"

typedef struct {
    const char *folder, *out;
    int jobs;
    bool full; /* feedback with every test */
} class_settings;

/* Says on stderr how it is going, and what went wrong. Returns an exit status: done if the results
 * were written, whatever the marks. */
int class_grade_all(const class_settings *class, const grade_settings *settings);

#endif
