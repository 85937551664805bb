/* Building one program in the current folder, which is a copy of its submission. */
#ifndef GRADE_CLASS_BUILD_H
#define GRADE_CLASS_BUILD_H

#include "grade/class/programs.h"
#include "grade/class/sandbox.h"
#include "grade/class/tool.h"

typedef enum {
    CLASS_BUILT,
    CLASS_REJECTED, /* by the compiler */
    CLASS_STOPPED,  /* the compiler passed a limit, or crashed */
    CLASS_NO_TOOL   /* the compiler is missing, or does not work */
} class_build_outcome;

typedef struct {
    class_build_outcome outcome;
    const char *tool;
    class_tool_result result;
    class_list run; /* the command that starts the program in this folder or a copy; to free */
} class_build;

/* `files` are all those of the submission. The sandbox learns what the language needs to see. */
void class_build_program(const class_program *program, const class_list *files,
                         class_sandbox *sandbox, class_build *build);

/* Unpacks a zip archive into `folder`, with the same outcomes and no command to run. */
void class_build_unzip(const char *archive, const char *folder, class_sandbox *sandbox,
                       class_build *build);

#endif
