/* Seeded positions, for the solver's tests and benchmark. */
#ifndef TESTS_POSITIONS_H
#define TESTS_POSITIONS_H

#include "base/random.h"
#include "rules/board.h"

typedef struct {
    int rows, columns, win, marks;
} position_kind;

/* A board after random moves, none of which made a threat, so that nobody can win at once. The
 * kind must leave room for one. */
ttt_board quiet_position(position_kind kind, ttt_random *random);

/* Rules that have a size and K of their own keep them. */
ttt_board empty_board(ttt_rules rules, int rows, int columns, int win);

/* How many positions a test takes: `usual`, or N times that with TTT_SOAK=N in the environment. */
int seeded_count(int usual);

#endif
