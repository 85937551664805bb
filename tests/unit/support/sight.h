/* Threats and forks found by trying each cell, as a second opinion on the library's own eyes. */
#ifndef TESTS_SIGHT_H
#define TESTS_SIGHT_H

#include "rules/board.h"

/* The board with one more mark, whoever was to move. */
ttt_board with_mark(const ttt_board *board, ttt_cell cell, ttt_mark mark);

bool wins_at(const ttt_board *board, ttt_cell cell, ttt_mark mark);
bool forks_at(const ttt_board *board, ttt_cell cell, ttt_mark mark);

/* How many cells pass `test`. */
int count_cells(const ttt_board *board, bool (*test)(const ttt_board *, ttt_cell, ttt_mark),
                ttt_mark mark);

/* By the reference search, for the player to move: 100 less the plies for a win, 0 for a tie, and
 * the plies less 100 for a loss. A move's score counts that move. */
int exact_score(const ttt_board *board);
int move_score(const ttt_board *board, ttt_cell cell);

#endif
