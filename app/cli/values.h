/* The value of every move, for people: W5 wins in 5 plies for the player to move, L4 loses in 4,
 * T ties and ? is unknown. `moves` is as ttt_solver_solve fills it. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include <ttt/ttt.h>

/* Whether the cell at row * columns + column may be played, and so has a value. */
bool is_move(const ttt_board *board, int index);

/* The board with a value in each such cell, and a key to them. */
void draw_values(const ttt_board *board, const ttt_value *moves, ttt_numbering numbering);

/* The same as a sentence, with no line end. */
void list_values(const ttt_board *board, const ttt_value *moves, ttt_numbering numbering);

#endif
