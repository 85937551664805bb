/* What the classic dialogues leave unsaid: how to name a cell, and where the computer played. */
#ifndef TTT_CONSOLE_GUIDE_H
#define TTT_CONSOLE_GUIDE_H

#include <ttt/text.h>

/* Where the choice is within a 3x3 square, draws it with a name in each cell that may be played.
 * Elsewhere, names two corners. */
void ttt_guide_names(const ttt_board *board, ttt_numbering numbering, FILE *out);

/* "O played 1 1 (centre)." */
void ttt_guide_move(const ttt_board *board, ttt_numbering numbering, ttt_cell cell, FILE *out);

#endif
