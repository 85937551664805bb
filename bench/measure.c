#define _DEFAULT_SOURCE /* for wait4 */
#define _DARWIN_C_SOURCE

#include "measure.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
static const double units_a_megabyte = 1 << 20;
#else
static const double units_a_megabyte = 1 << 10;
#endif

void give_up(const char *why) {
    fprintf(stderr, "bench: %s\n", why);
    _exit(1);
}

static double seconds_in(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

cost measure(void (*work)(void *data), void *data, size_t size) {
    int ends[2];
    fflush(NULL);
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        give_up("cannot start a process");
    if (child == 0) {
        work(data);
        _exit(write(ends[1], data, size) != (ssize_t)size);
    }
    close(ends[1]);
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0 ||
        read(ends[0], data, size) != (ssize_t)size)
        give_up("a measured process failed");
    close(ends[0]);
    return (cost){seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
                  (double)usage.ru_maxrss / units_a_megabyte};
}
