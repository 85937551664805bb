/* Drawing what surrounds the cells: lines, labels and small boards. */
#ifndef SCREEN_GRID_H
#define SCREEN_GRID_H

#include "screen/view.h"

/* What goes under the cells. */
void draw_grid(const screen_layout *layout, const screen_state *state);

/* What goes over them: a big mark on each small board that has been won. */
void draw_won_boards(const screen_layout *layout, const screen_state *state);

/* Whether each cell's name is one number, which the cell itself can show. */
bool cells_are_numbered(const screen_state *state);

#endif
