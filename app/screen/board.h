/* Drawing the board. */
#ifndef SCREEN_BOARD_H
#define SCREEN_BOARD_H

#include "screen/view.h"

void draw_board(screen_view *view, const screen_state *state);

/* A free cell's value to the player who would move there. */
typedef struct {
    screen_ink ink;
    char text[32];
} value_label;

/* In words if they fit the width, else as "W3", else as "W". */
value_label label_value(const screen_state *state, ttt_cell cell, int width);

#endif
