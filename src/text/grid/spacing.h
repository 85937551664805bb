/* Cutting rows into cells when there are only blanks to go by. */
#ifndef TTT_TEXT_GRID_SPACING_H
#define TTT_TEXT_GRID_SPACING_H

#include "text/grid/rows.h"

/* Offers the readings in which blanks only separate cells, and those in which some are cells. */
void ttt_split_at_blanks(const ttt_rows *rows, ttt_readings *readings);

#endif
