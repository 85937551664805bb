/* One way of reading the text of a board as rows of cells. board_read.c chooses among the ways. */
#ifndef TTT_TEXT_GRID_H
#define TTT_TEXT_GRID_H

#include <ttt/board.h>

#include "text/words.h"

typedef struct {
    int rows, columns; /* a single run of cells is one row */
    ttt_mark cells[TTT_MAX_CELLS];
} ttt_grid;

/* Blanks can be read in two ways. If `blanks_are_cells`, "x o" has three cells and "|x|" has too;
 * if not, the space only separates and the outer bars are a border. */
ttt_code ttt_grid_read(ttt_span text, bool blanks_are_cells, ttt_grid *grid, ttt_error *error);

#endif
