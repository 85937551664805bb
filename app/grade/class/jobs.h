/* Work done in other processes, several at once. The grader needs a process to itself, and this
 * one is left to clear away whatever the work leaves, however that ends. */
#ifndef GRADE_CLASS_JOBS_H
#define GRADE_CLASS_JOBS_H

#include <stdbool.h>
#include <stddef.h>

enum { CLASS_MAX_JOBS = 256, CLASS_MAX_RESULT = 4096 }; /* a pipe holds so many bytes */

typedef struct {
    int count, at_once;
    size_t result_size;
    /* Runs in a new process, whose current folder and TMPDIR are a new one, within `scratch`.
     * Returns whether it finished. */
    bool (*work)(void *context, int index, const char *scratch, void *result);
    /* Runs in this process as each job ends. `result` is NULL if the job did not finish. */
    void (*finished)(void *context, int index, const void *result);
    void *context;
} class_jobs;

/* False, after saying why, if it could not start them all. On Ctrl-C it ends the jobs, removes
 * their folders, and lets the signal end this process. */
bool class_jobs_run(const class_jobs *jobs);

#endif
