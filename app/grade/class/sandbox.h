/* Bubblewrap, where it works. A program in it has no network, and sees no other process, and no
 * files but its own folder and, read-only, the system's and its language's. */
#ifndef GRADE_CLASS_SANDBOX_H
#define GRADE_CLASS_SANDBOX_H

#include "grade/class/list.h"

typedef struct {
    bool works;
    class_list shown;     /* real paths to show besides the system's */
    class_list hidden;    /* real paths of folders to hide even if they lie within those */
    class_list libraries; /* real paths of the teacher's CLASSPATH, which are shown */
} class_sandbox;

/* Tries bubblewrap, and says on stderr if programs will have to run without it. */
class_sandbox class_sandbox_open(void);

/* These ignore a path that does not exist. */
void class_sandbox_show(class_sandbox *sandbox, const char *path);
void class_sandbox_hide(class_sandbox *sandbox, const char *path);

/* Shows a program, and the installation that it is part of. */
void class_sandbox_show_tool(class_sandbox *sandbox, const char *path);

/* A new command line that runs `command` in the sandbox, with `folder` as its current folder. If
 * there is no sandbox it is a plain copy, to be run in that folder. */
class_list class_sandbox_wrap(const class_sandbox *sandbox, const char *folder,
                              const class_list *command);

/* Whether `path` is `folder` or lies within it. Both are real paths. */
bool class_is_within(const char *path, const char *folder);

void class_sandbox_close(class_sandbox *sandbox);

#endif
