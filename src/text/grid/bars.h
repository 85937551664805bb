/* Cutting the rows of a picture into cells at its bars. */
#ifndef TTT_TEXT_GRID_BARS_H
#define TTT_TEXT_GRID_BARS_H

#include "text/grid/rows.h"

/* Offers a reading for each thing that the outer bars can be: a border, or the side of a cell. */
void ttt_split_at_bars(const ttt_rows *rows, ttt_readings *readings);

#endif
