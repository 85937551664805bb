/* Drawing the screen from its parts. */
#ifndef SCREEN_DRAW_H
#define SCREEN_DRAW_H

#include "screen/view.h"

/* Draws the whole screen. It changes nothing in the state but to keep the help's scrolling within
 * its text. */
void draw_screen(screen_view *view, screen_state *state);

#endif
