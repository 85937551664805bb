/* The keeper is a process between the grader and the graded program. It outlives the program and
 * ends whatever that leaves behind: when the program ends, when it is told to, or when the grader
 * is interrupted. There is one at a time. */
#ifndef GRADE_KEEPER_H
#define GRADE_KEEPER_H

#include <sys/types.h>

/* Runs `command`, without a shell, in a session of its own on `terminal`. When it is over, an int
 * is written to `news`: its wait status, or minus the errno that kept it from starting. Returns
 * the keeper's process, or -1 with errno set. */
pid_t grade_keeper_start(char *const *command, int terminal, int news);

/* Returns once the program, its descendants and the keeper are gone. */
void grade_keeper_stop(void);

#endif
