/* A plain search, as a second opinion on the solver and a yardstick for it. It is alpha-beta with a
 * table, and knows only that a player takes a win and blocks a threat. It shares no code with the
 * solver. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include <ttt/ttt.h>

/* The value of a board with at most 64 free cells, and the nodes that it took; no best move. The
 * value is unknown if it would take over `most_nodes`, or if there is no memory. */
ttt_solution reference_solve(const ttt_board *board, uint64_t most_nodes);

#endif
