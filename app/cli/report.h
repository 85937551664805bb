/* Errors, in the form "ttt: FILE:LINE: cause". All their text is escaped. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/options.h"

/* These print to stderr, and return STATUS_FAILED and STATUS_USAGE. */
int report(const char *format, ...) __attribute__((format(printf, 1, 2)));
int report_usage(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints an error or a note about `file`, which may be NULL, to stderr. Returns STATUS_FAILED. */
int report_error(const char *file, const ttt_error *error);

/* As report_error, for an error that takes the place of an answer: with --json it is also
 * printed as one. */
int answer_error(const cli_options *options, const char *file, const ttt_error *error);

#endif
