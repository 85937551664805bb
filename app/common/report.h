/* Exit statuses, and errors in the form "ttt: FILE:LINE: cause". All their text is escaped. */
#ifndef COMMON_REPORT_H
#define COMMON_REPORT_H

#include <ttt/ttt.h>

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2, STATUS_UNSOLVED = 3 };

/* These print to stderr, and return STATUS_FAILED and STATUS_USAGE. */
int report(const char *format, ...) __attribute__((format(printf, 1, 2)));
int report_usage(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The message that they printed last. */
const char *last_report(void);

/* Prints an error or a note about `file`, which may be NULL, to stderr. Returns STATUS_FAILED. */
int report_error(const char *file, const ttt_error *error);

#endif
