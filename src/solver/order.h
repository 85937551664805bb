/* The order in which moves are tried: cells on many short open lines first. It decides how long a
 * proof takes and which of several equal moves is named, never what is proved. */
#ifndef TTT_SOLVER_ORDER_H
#define TTT_SOLVER_ORDER_H

#include "solver/position.h"

typedef struct {
    int weight[TTT_BITS];
} ttt_order;

void ttt_order_moves(const ttt_position *position, ttt_order *order);

/* The first of some moves, of which there must be one. */
ttt_bits ttt_order_pick(const ttt_order *order, ttt_bits moves);

#endif
