/* Where everything goes: the largest board that leaves room for the panel and the key bar. */
#ifndef SCREEN_LAYOUT_H
#define SCREEN_LAYOUT_H

#include "screen/paint.h"

typedef struct {
    bool fits;
    int needed_height, needed_width; /* if it does not: a window that would do */

    /* A ruled board has lines between its cells. A compact one has a character for each cell,
     * and the brackets around a mark go in the gaps. */
    bool ruled;
    int pitch_y, pitch_x; /* from one cell to the next */
    int small_side;       /* of the small boards, or 0 */
    int gap_y, gap_x;     /* added from one small board to the next */
    screen_area grid;     /* the labels go above it and to its left */

    bool panel_beside; /* otherwise it is below the board, and brief */
    screen_area panel;
    screen_area body; /* all but the key bar */
    screen_area bar;
} screen_layout;

screen_layout layout_for(const ttt_board *board, int height, int width);

/* The inside of a cell. On a compact board it includes the brackets. */
screen_area layout_cell(const screen_layout *layout, ttt_cell cell);

/* From the inside of one cell to the inside of another, below it and to its right. */
screen_area layout_span(const screen_layout *layout, ttt_cell first, ttt_cell last);

#endif
