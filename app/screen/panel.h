/* Drawing what stands beside the board. */
#ifndef SCREEN_PANEL_H
#define SCREEN_PANEL_H

#include "screen/view.h"

void draw_panel(screen_view *view, const screen_state *state);

#endif
