/* The class Board: the cells, and what can be asked about them. It reads and prints nothing. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>

#define SIZE 3
#define BOARD_TEXT_SIZE 31 /* five lines of five characters and a newline, then '\0' */

typedef struct {
    char cells[SIZE][SIZE]; /* ' ', 'X' or 'O' */
} Board;

Board newBoard(void); /* the constructor */
void toString(const Board *board, char text[BOARD_TEXT_SIZE]);
bool place(Board *board, int row, int column, char mark); /* false if the cell is not free */
bool hasWon(const Board *board, char mark);
bool isFull(const Board *board);
bool isTie(const Board *board);

#endif
