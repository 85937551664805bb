#include "solver/order.h"

#include <string.h>

enum { LONGEST = 8 }; /* lines that need more weigh as if they needed this many */

/* What a line adds to each of its cells, by the marks that it needs, when the attacker is to move
 * and when the defender is. Each is keen on its own threats, since a threat forces the reply and
 * so spares the proof all other moves. The numbers were tuned for the fewest nodes. */
typedef struct {
    int attacker[LONGEST + 1], defender[LONGEST + 1];
} line_weights;

static const line_weights to_attack = {{0, 1 << 20, 600, 128, 40, 40, 20, 10, 5},
                                       {0, 1 << 16, 140, 27, 9, 7, 3, 1, 1}};
static const line_weights to_defend = {{0, 1 << 16, 256, 128, 72, 40, 20, 10, 5},
                                       {0, 1 << 20, 560, 108, 36, 28, 12, 4, 2}};

static void add_weights(const ttt_side *side, ttt_bits free, const int weights[LONGEST + 1],
                        ttt_order *order) {
    for (int i = 0, count = side->count; i < count; i++) {
        ttt_open_line line = side->lines[i];
        int weight = weights[line.need < LONGEST ? line.need : LONGEST];
        for (ttt_bits rest = line.cells & free; rest; rest &= rest - 1)
            order->weight[ttt_first(rest)] += weight;
    }
}

void ttt_order_moves(const ttt_position *position, ttt_order *order) {
    memset(order, 0, sizeof *order);
    const line_weights *weights = position->attacker_moves ? &to_attack : &to_defend;
    add_weights(&position->attacker, position->free, weights->attacker, order);
    add_weights(&position->defender, position->free, weights->defender, order);
}

ttt_bits ttt_order_pick(const ttt_order *order, ttt_bits moves) {
    /* The cell rides in the low bits of the weight, so that the loop has no branch to guess. */
    int64_t best = 0;
    for (; moves; moves &= moves - 1) {
        int cell = ttt_first(moves);
        int64_t rank = (int64_t)order->weight[cell] * TTT_BITS + (TTT_BITS - 1 - cell);
        best = rank > best ? rank : best;
    }
    return ttt_bit(TTT_BITS - 1 - (int)(best % TTT_BITS));
}
