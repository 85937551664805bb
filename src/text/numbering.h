/* What tells one numbering from another. */
#ifndef TTT_TEXT_NUMBERING_H
#define TTT_TEXT_NUMBERING_H

#include <ttt/text.h>

/* Whether a move is two numbers, a row and a column. */
static inline bool ttt_is_paired(ttt_numbering numbering) {
    return numbering == TTT_NUMBERING_ZERO || numbering == TTT_NUMBERING_ONE;
}

/* Whether a move is one number, counted row by row. */
static inline bool ttt_is_one_number(ttt_numbering numbering) {
    return numbering == TTT_NUMBERING_CELLS || numbering == TTT_NUMBERING_INDEX;
}

static inline int ttt_first_number(ttt_numbering numbering) {
    return numbering != TTT_NUMBERING_ZERO && numbering != TTT_NUMBERING_INDEX;
}

/* What a player types for a move, such as "a row and a column". */
const char *ttt_numbering_text(ttt_numbering numbering);

/* A name to put in a sentence: ttt_name_of(...).text lasts to the end of the statement. */
typedef struct {
    char text[TTT_CELL_TEXT_SIZE];
} ttt_name;

/* As ttt_cell_write, ttt_row_write and ttt_column_write. */
ttt_name ttt_name_of(const ttt_board *board, ttt_cell cell, ttt_numbering numbering);
ttt_name ttt_row_name(const ttt_board *board, int row, ttt_numbering numbering);
ttt_name ttt_column_name(int column, ttt_numbering numbering);

#endif
