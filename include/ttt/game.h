/* A game: a board and the moves that led to it, with undo and redo. */
#ifndef TTT_GAME_H
#define TTT_GAME_H

#include "board.h"

typedef struct ttt_game ttt_game;

/* A game with no moves yet. The arguments are those of ttt_board_new. */
TTT_API ttt_game *ttt_game_new(int rows, int columns, int win, ttt_error *error);
TTT_API void ttt_game_free(ttt_game *game);

/* The game's own board: it follows the moves, and lives as long as the game. */
TTT_API const ttt_board *ttt_game_board(const ttt_game *game);

/* Plays as ttt_board_play does. A refused move keeps the turn; a move played drops the moves
 * that could have been redone. */
TTT_API ttt_code ttt_game_play(ttt_game *game, ttt_cell cell, ttt_error *error);

/* Take back one move, or play it again. False if there is none. */
TTT_API bool ttt_game_undo(ttt_game *game);
TTT_API bool ttt_game_redo(ttt_game *game);

/* The moves on the board, from index 0; X made the even ones. {-1, -1} for any other index. */
TTT_API int ttt_game_move_count(const ttt_game *game);
TTT_API ttt_cell ttt_game_move(const ttt_game *game, int index);

#endif
