/* Cutting a board that is written as code writes lists into rows. */
#ifndef TTT_TEXT_GRID_LIST_H
#define TTT_TEXT_GRID_LIST_H

#include "text/grid/rows.h"

/* Finds the innermost brackets of `text`, each of which holds a row or else the whole board.
 * There are none in a picture. One that draws each cell as "[X]" is rewritten with quotes. */
ttt_code ttt_find_lists(char *text, ttt_rows *lists, ttt_error *error);

#endif
