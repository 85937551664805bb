/* A cell's promise, judged from the windows through it alone. It needs no memory. */
#ifndef TTT_PLAYER_SEARCH_PROMISE_H
#define TTT_PLAYER_SEARCH_PROMISE_H

#include "base/random.h"
#include "rules/board.h"

/* Sums, over the open windows through a free cell that lack at least `least_lacking` marks, a
 * weight that grows steeply with the marks that they hold. */
int ttt_promise_of(const ttt_board *board, ttt_cell cell, int least_lacking);

/* The free cell of most promise: one that wins, or else one that blocks, if there is any. */
ttt_cell ttt_promise_best(const ttt_board *board, ttt_random *random);

#endif
