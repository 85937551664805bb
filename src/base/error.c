#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void describe(ttt_error *error, int line, ttt_code code, const char *format,
                     va_list arguments) {
    if (!error)
        return;
    error->code = code;
    error->line = line;
    vsnprintf(error->message, sizeof error->message, format, arguments);
}

ttt_code ttt_fail(ttt_error *error, ttt_code code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, 0, code, format, arguments);
    va_end(arguments);
    return code;
}

ttt_code ttt_fail_at(ttt_error *error, int line, ttt_code code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, line, code, format, arguments);
    va_end(arguments);
    return code;
}

ttt_code ttt_blame_line(ttt_error *error, ttt_code code, int line) {
    if (error && code != TTT_OK)
        error->line = line;
    return code;
}

void *ttt_allocate(size_t count, size_t size, ttt_error *error) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        ttt_fail(error, TTT_ERROR_MEMORY, "out of memory");
    return memory;
}
