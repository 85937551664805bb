/* From yes-or-no questions to a value. A position is a tie when neither player can win, and a win
 * in n moves when one can within n and cannot within n - 1.
 *
 * Nobody knows beforehand which question is the cheap one: a short win may hide from a search with
 * no horizon, and deepening never ends on a tie. So an inquiry goes in rounds, each of which gives
 * every open question some effort. The table keeps what an unfinished search had proved. */
#ifndef TTT_SOLVER_INQUIRY_H
#define TTT_SOLVER_INQUIRY_H

#include "solver/arena.h"
#include "solver/result.h"

/* What is proved about one player, in moves of its own. */
typedef struct {
    int safe; /* it cannot win within this many; TTT_FOREVER if it never can */
    int wins; /* it wins within this many, which may be TTT_FOREVER; 0 if that is not proved */
} ttt_bounds;

/* About the loaded board, or the position after one move. All zero is the board, unexamined. */
typedef struct {
    bool after_move;
    ttt_bits move;
    ttt_bounds bounds[TTT_PLAYERS];
    /* For the board alone: the mover's moves behind bounds[TTT_MOVER].wins and
     * bounds[TTT_WAITER].safe. No cell means that any will do. */
    ttt_bits winning, holding;
} ttt_inquiry;

bool ttt_inquiry_is_done(const ttt_inquiry *inquiry, ttt_goal goal);

/* One round, of a few times `effort` nodes at most. */
void ttt_inquiry_advance(ttt_inquiry *inquiry, ttt_arena *arena, ttt_goal goal, uint64_t effort,
                         ttt_budget *budget);

/* Passes on what an inquiry about the board and one about a move prove for each other. */
void ttt_inquiry_share(ttt_inquiry *board, ttt_inquiry *move);

/* What is proved so far, with plies counted from the loaded board. */
ttt_value ttt_inquiry_value(const ttt_inquiry *inquiry, ttt_mark turn);

#endif
