/* Checks of what must always hold, too slow for a release. The sanitizer and fuzzer builds make
 * them; any other build compiles the condition and never evaluates it. */
#ifndef TTT_BASE_INVARIANT_H
#define TTT_BASE_INVARIANT_H

#ifdef TTT_CHECK_INVARIANTS
#include <assert.h>
#define TTT_INVARIANT(condition) assert(condition)
#else
#define TTT_INVARIANT(condition) ((void)sizeof(condition))
#endif

#endif
