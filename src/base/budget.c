#include "base/budget.h"

#include <time.h>

static const size_t default_memory = (size_t)256 << 20;

static double now(void) {
#ifdef _WIN32
    return (double)clock() / CLOCKS_PER_SEC; /* there it counts real time, not the processor's */
#else
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
#endif
}

ttt_budget ttt_budget_start(const ttt_limits *limits, double default_seconds) {
    ttt_budget budget = {.start = now()};
    if (limits)
        budget.limits = *limits;
    if (!(budget.limits.seconds > 0))
        budget.limits.seconds = default_seconds;
    if (budget.limits.memory == 0)
        budget.limits.memory = default_memory;
    return budget;
}

double ttt_budget_seconds_left(const ttt_budget *budget) {
    double left = budget->limits.seconds - (now() - budget->start);
    return left > 0 ? left : 0;
}

/* `more_nodes` are those of a share still at work. */
static bool poll_with(ttt_budget *budget, uint64_t more_nodes) {
    const ttt_limits *limits = &budget->limits;
    if (!budget->spent && limits->stop)
        budget->spent = limits->stop(limits->context, budget->nodes + more_nodes);
    if (!budget->spent)
        budget->spent = ttt_budget_seconds_left(budget) <= 0;
    return budget->spent;
}

bool ttt_budget_poll(ttt_budget *budget) {
    return poll_with(budget, 0);
}

static bool poll_parent(void *parent, uint64_t nodes) {
    return poll_with(parent, nodes);
}

ttt_limits ttt_budget_share(ttt_budget *budget, double seconds) {
    const double instant = 1e-9; /* since 0 would mean the default */
    double left = ttt_budget_seconds_left(budget);
    if (seconds > left)
        seconds = left;
    return (ttt_limits){seconds > instant ? seconds : instant, budget->limits.memory, poll_parent,
                        budget};
}

ttt_budget ttt_budget_part(ttt_budget *budget, double seconds) {
    ttt_limits limits = ttt_budget_share(budget, seconds);
    return ttt_budget_start(&limits, seconds);
}

size_t ttt_budget_entries(const ttt_budget *budget, size_t memory, size_t size) {
    /* A larger table would cost more in page faults than it saved. */
    const double entries_a_second = 1e6;
    double most = ttt_budget_seconds_left(budget) * entries_a_second;
    size_t count = 2;
    while (count <= memory / size / 2 && (double)count * 2 < most)
        count *= 2;
    return count;
}
