/* The numbers or letters round the edges of a picture. */
#ifndef TTT_TEXT_GRID_LABELS_H
#define TTT_TEXT_GRID_LABELS_H

#include "text/grid/rows.h"

/* How many column labels a line has, such as "0 1 2" or "| A | B |"; 0 if it has anything else. */
int ttt_count_column_labels(ttt_span line);

/* Whether the rows start with labels that count up or down, and if `repeated` end with them too.
 * If so, `bare` is the rows without. */
bool ttt_take_row_labels(const ttt_rows *rows, bool repeated, ttt_rows *bare);

#endif
