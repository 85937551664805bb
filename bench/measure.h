/* What a piece of work costs, measured in a process of its own. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stddef.h>

typedef struct {
    double seconds; /* of CPU, user and system, so that other work on the machine counts little */
    double megabytes;
} cost;

/* Runs `work` in a child and copies back the `size` bytes of `data`, as the child left them. */
cost measure(void (*work)(void *data), void *data, size_t size);

/* Ends the benchmark, or the child and with it the benchmark. */
_Noreturn void give_up(const char *why);

#endif
