/* The picture of a board that is divided into small ones. */
#ifndef TTT_TEXT_SMALL_BOARDS_H
#define TTT_TEXT_SMALL_BOARDS_H

#include <ttt/text.h>

#include "base/writer.h"
#include "rules/board.h"

/* The place of the small board that holds every legal move, or -1. */
int ttt_only_small_board(const ttt_board *board);

/* Draws it, and says in words who has won which small boards and where the next move may go. */
void ttt_draw_small_boards(const ttt_board *board, ttt_numbering numbering, ttt_writer *out);

#endif
