/* Filling in a ttt_error. */
#ifndef TTT_BASE_ERROR_H
#define TTT_BASE_ERROR_H

#include <ttt/base.h>

#ifdef __GNUC__
#define TTT_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define TTT_PRINTF(pattern, first)
#endif

/* Describes a failure in `error`, unless that is NULL, and returns `code`. */
ttt_code ttt_fail(ttt_error *error, ttt_code code, const char *format, ...) TTT_PRINTF(3, 4);

/* The same, for a fault on a line of the input. */
ttt_code ttt_fail_at(ttt_error *error, int line, ttt_code code, const char *format, ...)
    TTT_PRINTF(4, 5);

/* Adds the line of input at fault to a failure already described, and returns `code`. */
ttt_code ttt_blame_line(ttt_error *error, ttt_code code, int line);

/* Zeroed memory to free(), or NULL with TTT_ERROR_MEMORY. */
void *ttt_allocate(size_t count, size_t size, ttt_error *error);

#endif
