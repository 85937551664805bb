/* The search for boards too big to solve. */
#ifndef TTT_SEARCH_SEARCH_H
#define TTT_SEARCH_SEARCH_H

#include <ttt/player.h>

#include "base/budget.h"
#include "base/random.h"
#include "rules/board.h"

/* The strongest move that it finds within `budget`, on an unfinished board; a legal one however
 * soon that is spent. `random` picks among equal moves. */
ttt_code ttt_search_move(const ttt_board *board, ttt_random *random, ttt_budget *budget,
                         ttt_choice *choice, ttt_error *error);

#endif
