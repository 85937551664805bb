/* What the text of each cell stands for. */
#ifndef TTT_TEXT_GRID_CELLS_H
#define TTT_TEXT_GRID_CELLS_H

#include <ttt/board.h>

#include "text/words.h"

typedef struct {
    enum { TTT_SIGN_UNKNOWN, TTT_SIGN_X, TTT_SIGN_O, TTT_SIGN_EMPTY, TTT_SIGN_NUMBER } kind;
    int value; /* the number, or what tells one way of writing an empty cell from another */
} ttt_sign;

typedef struct {
    int rows, columns; /* a single run of cells is one row */
    ttt_mark cells[TTT_MAX_CELLS];
    bool mixed; /* its empty cells were written in more than one way */
} ttt_grid;

/* Blanks and quotes round the text do not count. */
ttt_sign ttt_sign_of(ttt_span text);

/* Fills in the cells of a grid that has its shape. What a number means depends on the other signs,
 * and where it could mean two things, this fails. */
ttt_code ttt_grid_fill(ttt_grid *grid, const ttt_sign *signs, ttt_error *error);

#endif
