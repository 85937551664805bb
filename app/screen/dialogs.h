/* Drawing the dialog that is open. */
#ifndef SCREEN_DIALOGS_H
#define SCREEN_DIALOGS_H

#include "screen/view.h"

void draw_dialog(screen_view *view, screen_state *state);

#endif
