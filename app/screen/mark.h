/* Drawing an X or an O at any size. */
#ifndef SCREEN_MARK_H
#define SCREEN_MARK_H

#include "screen/paint.h"

void draw_mark(screen_area area, ttt_mark mark);

#endif
