/* Running a compiler or another tool to its end. */
#ifndef GRADE_CLASS_TOOL_H
#define GRADE_CLASS_TOOL_H

#include <limits.h>
#include <stdbool.h>

enum { CLASS_TOOL_SECONDS = 60 }; /* of processor time */

typedef struct {
    int status;        /* its exit status: 127 if it did not start, and above that for a signal */
    char output[8192]; /* the start of all that it printed */
} class_tool_result;

/* Runs `command` in the current folder, with no input. Returns whether its status was 0. */
bool class_tool_run(char *const *command, class_tool_result *result);

/* Looks for a program on the PATH. */
bool class_tool_find(const char *name, char path[PATH_MAX]);

#endif
