/* A move as it was written, and what it means in a numbering. */
#ifndef TTT_TEXT_MOVE_H
#define TTT_TEXT_MOVE_H

#include <ttt/text.h>

#include "rules/board.h"

typedef struct {
    int first, second; /* the numbers written: a row and a column, or a cell's number and 0 */
    ttt_mark player;   /* TTT_EMPTY if none was named */
    int line;
} ttt_written_move;

/* A name to put in a sentence: ttt_name_of(...).text lasts to the end of the statement. */
typedef struct {
    char text[TTT_CELL_TEXT_SIZE];
} ttt_name;

ttt_name ttt_name_of(const ttt_board *board, ttt_cell cell, ttt_numbering numbering);

/* Whether "12" can be a row and a column: only when every coordinate is one digit. */
bool ttt_may_run_together(const ttt_board *board, ttt_numbering numbering);

/* The cell that the move names, which may be off the board. */
ttt_cell ttt_written_cell(const ttt_board *board, ttt_written_move move, ttt_numbering numbering);

/* TTT_OK if the move can be played now; if not, the reason in the words of `numbering`. */
ttt_code ttt_written_check(const ttt_board *board, ttt_written_move move, ttt_numbering numbering,
                           ttt_error *error);

#endif
