/* A search's limits while it runs. */
#ifndef TTT_BASE_BUDGET_H
#define TTT_BASE_BUDGET_H

#include <ttt/base.h>

typedef struct {
    ttt_limits limits; /* with the defaults filled in; `seconds` is INFINITY for no limit */
    double start;
    uint64_t nodes; /* the search counts here, and the callback hears it */
    bool spent;     /* the time ran out or the callback said stop; it never goes back */
} ttt_budget;

/* Starts the clock. `limits` may be NULL, and `default_seconds` may be INFINITY. */
ttt_budget ttt_budget_start(const ttt_limits *limits, double default_seconds);

/* Reads the clock, asks the callback and returns `spent`. Call it every millisecond or so. */
bool ttt_budget_poll(ttt_budget *budget);

/* Never negative. */
double ttt_budget_seconds_left(const ttt_budget *budget);

/* Limits for one part of the work: at most `seconds`, and over as soon as `budget` is spent. They
 * point to `budget`, which must stay where it is while they are in use. */
ttt_limits ttt_budget_share(ttt_budget *budget, double seconds);

/* A budget started on such limits. Add its `nodes` to those of `budget` when its work is done. */
ttt_budget ttt_budget_part(ttt_budget *budget, double seconds);

/* How many entries of `size` bytes a transposition table should have: a power of two from 2 that
 * fits in `memory`, and no more than a search can fill in the time that is left. */
size_t ttt_budget_entries(const ttt_budget *budget, size_t memory, size_t size);

#endif
