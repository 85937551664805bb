/* Every board that can occur, one at a time and in no memory. */
#ifndef AUDIT_POSITIONS_H
#define AUDIT_POSITIONS_H

#include <ttt/ttt.h>

enum { AUDIT_MAX_LISTED_CELLS = 20 }; /* 4x5 has 700 million positions, and 5x5 200 times as many */

/* Gets a board and its text, as "xo./.x./...". Returns whether to go on. */
typedef bool audit_position_fn(const ttt_board *board, const char *text, void *context);

/* Visits the positions of the game that starts from `empty`, those with the fewest marks first.
 * With `unique`, it visits only one of each set of turned and mirrored boards. */
void audit_each_position(const ttt_board *empty, bool unique, audit_position_fn *visit,
                         void *context);

/* A board from its text, in the game that starts from `empty`. If memory runs out, the program
 * ends. */
ttt_board *audit_read_position(const ttt_board *empty, const char *text);

#endif
