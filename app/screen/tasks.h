/* The work that takes time: the computer's move, a hint, the values and the review. */
#ifndef SCREEN_TASKS_H
#define SCREEN_TASKS_H

#include "screen/state.h"

/* Does the state's task, calling `stop` as the library's searches do. Once `stop` has returned
 * true it must go on doing so: the answer is then thrown away, and the task is still to do. */
void run_task(screen_state *state, ttt_stop_fn *stop, void *context);

#endif
