#include "common/report.h"

#include <stdarg.h>
#include <string.h>

static char safe[2048];

const char *last_report(void) {
    return safe;
}

static void say(const char *format, va_list arguments) {
    char message[2048];
    vsnprintf(message, sizeof message, format, arguments);
    ttt_escape(message, strlen(message), safe, sizeof safe);
    fflush(stdout);
    fprintf(stderr, "ttt: %s\n", safe);
}

int report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    return STATUS_FAILED;
}

int report_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    return STATUS_USAGE;
}

int report_error(const char *file, const ttt_error *error) {
    if (!file)
        return report("%s", error->message);
    if (error->line > 0)
        return report("%.1000s:%d: %s", file, error->line, error->message);
    return report("%.1000s: %s", file, error->message);
}
