/* Cutting rows that have no bars into cells. */
#ifndef TTT_TEXT_GRID_SPLIT_H
#define TTT_TEXT_GRID_SPLIT_H

#include "text/grid/rows.h"

/* Offers a reading for each way: at commas or tabs, into words or characters, or by position. */
void ttt_split_rows(const ttt_rows *rows, ttt_readings *readings);

#endif
