#include "grade/class/single.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/report.h"
#include "grade/class/jobs.h"
#include "grade/class/submission.h"
#include "store/files.h"

typedef struct {
    char path[PATH_MAX];
    const grade_settings *settings;
    class_print_fn *print;
    class_sandbox sandbox;
    int status; /* or -1 until there is a report */
} grading;

static bool grade_and_print(void *context, int index, const char *scratch, void *status) {
    (void)index;
    grading *one = context;
    class_sandbox_hide(&one->sandbox, scratch);
    grade_report results;
    bool done = class_grade_submission(one->path, one->settings, &one->sandbox, &results);
    if (done)
        *(int *)status = one->print(&results, one->settings->context);
    if (fflush(stdout) != 0 || ferror(stdout))
        *(int *)status = report("cannot write the output: %s", strerror(errno));
    grade_report_free(&results);
    return done;
}

static void take_status(void *context, int index, const void *status) {
    (void)index;
    if (status)
        ((grading *)context)->status = *(const int *)status;
}

int class_grade_single(const char *path, const grade_settings *settings, class_print_fn *print,
                       ttt_error *error) {
    grading one = {.settings = settings, .print = print, .status = -1};
    if (!realpath(path, one.path)) {
        file_error(error, "%s: %s", path, strerror(errno));
        return STATUS_FAILED;
    }
    one.sandbox = class_sandbox_open();
    class_jobs_run(&(class_jobs){1, 1, sizeof one.status, grade_and_print, take_status, &one});
    class_sandbox_close(&one.sandbox);
    if (one.status >= 0)
        return one.status;
    file_error(error, "the grading was cut short");
    return STATUS_FAILED;
}
