/* Drawing an X or an O at any size. */
#ifndef SCREEN_MARK_H
#define SCREEN_MARK_H

#include "screen/paint.h"

void draw_mark(screen_area area, ttt_mark mark);

/* A mark that is about to vanish: shaded if it is large, and else a small letter. */
void draw_fading_mark(screen_area area, ttt_mark mark);

#endif
