/* A move as it was written, and what it means in a numbering. */
#ifndef TTT_TEXT_MOVE_H
#define TTT_TEXT_MOVE_H

#include "rules/board.h"
#include "text/numbering.h"

typedef struct {
    int first, second; /* a row and a column as written, with a as 1; or a cell's number and 0 */
    ttt_mark player;   /* TTT_EMPTY if none was named */
    int line;
} ttt_written_move;

/* Whether "12" can be a row and a column: only when every coordinate is one digit. */
bool ttt_may_run_together(const ttt_board *board, ttt_numbering numbering);

/* The cell that the move names, which may be off the board. */
ttt_cell ttt_written_cell(const ttt_board *board, ttt_written_move move, ttt_numbering numbering);

/* TTT_OK if the move can be played now; if not, the reason in the words of `numbering`. */
ttt_code ttt_written_check(const ttt_board *board, ttt_written_move move, ttt_numbering numbering,
                           ttt_error *error);

#endif
