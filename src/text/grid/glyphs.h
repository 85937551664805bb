/* The first step in reading a board: its text in plain ASCII. */
#ifndef TTT_TEXT_GRID_GLYPHS_H
#define TTT_TEXT_GRID_GLYPHS_H

#include "text/words.h"

/* Copies `text` to `plain`, which has room for it and a NUL, with box drawing, emoji and the like
 * as the ASCII they stand for, and without colours or a name in front. Returns whether any
 * character was two columns wide, so that blanks cannot be counted off as cells. */
bool ttt_simplify_glyphs(ttt_span text, char *plain);

#endif
