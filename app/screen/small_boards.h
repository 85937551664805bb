/* What the screen needs to know of a board that is divided into small ones. A small board is named
 * by its centre. */
#ifndef SCREEN_SMALL_BOARDS_H
#define SCREEN_SMALL_BOARDS_H

#include <ttt/ttt.h>

bool same_cell(ttt_cell one, ttt_cell other);
bool is_among(ttt_cell cell, const ttt_cell *cells, int count);
bool can_play(const ttt_board *board, ttt_cell cell);

/* The small board that holds a cell. */
ttt_cell small_board_at(const ttt_board *board, ttt_cell cell);

/* Whether the small board that holds `cell` has a legal move. */
bool small_board_is_playable(const ttt_board *board, ttt_cell cell);

/* The small boards that have legal moves. */
typedef struct {
    int count;
    ttt_cell only; /* {-1, -1} unless there is just one */
} playable_boards;

playable_boards playable_now(const ttt_board *board);

/* The same after a move to `cell`; none if that is not legal. */
playable_boards playable_after(const ttt_board *board, ttt_cell cell);

/* `cell`, unless its small board has no legal move. Then the legal cell that is nearest to the
 * centre of the only playable one, or with several, nearest to `cell`. */
ttt_cell nearest_playable(const ttt_board *board, ttt_cell cell);

#endif
