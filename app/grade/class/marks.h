/* marks.csv: a row for each student. */
#ifndef GRADE_CLASS_MARKS_H
#define GRADE_CLASS_MARKS_H

#include "grade/class/list.h"
#include "grade/grade.h"

/* What the spreadsheet keeps of a report. */
typedef struct {
    grade_status status;
    int mark;
    grade_score parts[GRADE_PARTS];
    char summary[sizeof((grade_report *)0)->summary];
} class_row;

/* Replaces the file whole. Returns 0 or an errno value. */
int class_write_marks(const char *path, grade_sheet sheet, const class_list *names,
                      const class_row *rows);

#endif
