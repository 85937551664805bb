/* Playing by looking a few moves ahead. Where a mark can hurt, the classic habits mislead, so the
 * levels differ by how far they look: one ply takes a win, two block, and four see forks. */
#ifndef TTT_PLAYER_LOOKAHEAD_H
#define TTT_PLAYER_LOOKAHEAD_H

#include "base/budget.h"
#include "base/random.h"
#include "rules/board.h"

/* The best move by the results and the small boards won within `plies`. On a large board it looks
 * less far. If `careful`, it settles equal moves by their open lines, and otherwise by chance. */
ttt_cell ttt_look_ahead(const ttt_board *board, int plies, bool careful, ttt_random *random,
                        ttt_budget *budget);

#endif
