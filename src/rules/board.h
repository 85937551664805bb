/* The board's insides, for the rest of the library, which may copy a board by assignment. */
#ifndef TTT_RULES_BOARD_H
#define TTT_RULES_BOARD_H

#include <ttt/board.h>

struct ttt_board {
    int rows, columns;
    int win;                                    /* how many in a row win: K */
    ttt_mark cells[TTT_MAX_SIDE][TTT_MAX_SIDE]; /* empty 0, X 1, O -1 */
    int marks;                                  /* how many cells are taken */
    ttt_status status;
};

/* ttt_board_new, on a board that already has its memory. */
ttt_code ttt_board_init(ttt_board *board, int rows, int columns, int win, ttt_error *error);

bool ttt_board_contains(const ttt_board *board, ttt_cell cell);

/* Brings `marks` and `status` up to date after `cells` has been changed. */
void ttt_board_refresh(ttt_board *board);

/* TTT_ERROR_FINISHED, naming the result, if the game is over. */
ttt_code ttt_board_check_unfinished(const ttt_board *board, ttt_error *error);

/* A cell's place in an array that goes row by row. */
static inline int ttt_cell_index(const ttt_board *board, ttt_cell cell) {
    return cell.row * board->columns + cell.column;
}

static inline ttt_mark ttt_opponent(ttt_mark mark) {
    return (ttt_mark)-mark;
}

#endif
