/* Who is in a class: each file or folder directly in its folder is one student. */
#ifndef GRADE_CLASS_ROSTER_H
#define GRADE_CLASS_ROSTER_H

#include "grade/class/list.h"

#define CLASS_MARKS_FILE "marks.csv"
#define CLASS_FEEDBACK_FOLDER "feedback"

typedef struct {
    class_list paths;    /* of the submissions, in the order of their names */
    class_list names;    /* of their students */
    class_list left_out; /* clutter and earlier results, but for hidden files */
} class_roster;

/* A file's student is named without its extension, unless two students would then share a name.
 * Returns 0 or an errno value. */
int class_roster_read(const char *folder, class_roster *roster);

/* Whether this is a folder with feedback in it, and nothing else but marks. */
bool class_holds_results(const char *path);

void class_roster_free(class_roster *roster);

#endif
