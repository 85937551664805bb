#include "board.h"

#include <stdio.h>

Board newBoard(void) {
    Board board = {{{' ', ' ', ' '}, {' ', ' ', ' '}, {' ', ' ', ' '}}};
    return board;
}

void toString(const Board *board, char text[BOARD_TEXT_SIZE]) {
    const char *top = board->cells[0];
    const char *middle = board->cells[1];
    const char *bottom = board->cells[2];
    snprintf(text, BOARD_TEXT_SIZE, "%c|%c|%c\n-----\n%c|%c|%c\n-----\n%c|%c|%c\n", top[0], top[1],
             top[2], middle[0], middle[1], middle[2], bottom[0], bottom[1], bottom[2]);
}

/* The range is tested first, because a cell outside the array must never be read. */
bool place(Board *board, int row, int column, char mark) {
    if (row < 0 || row >= SIZE || column < 0 || column >= SIZE || board->cells[row][column] != ' ')
        return false;
    board->cells[row][column] = mark;
    return true;
}

static bool allAre(char mark, char a, char b, char c) {
    return a == mark && b == mark && c == mark;
}

bool hasWon(const Board *board, char mark) {
    for (int i = 0; i < SIZE; i++) /* row i, then column i */
        if (allAre(mark, board->cells[i][0], board->cells[i][1], board->cells[i][2]) ||
            allAre(mark, board->cells[0][i], board->cells[1][i], board->cells[2][i]))
            return true;
    return allAre(mark, board->cells[0][0], board->cells[1][1], board->cells[2][2]) ||
           allAre(mark, board->cells[0][2], board->cells[1][1], board->cells[2][0]);
}

bool isFull(const Board *board) {
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            if (board->cells[row][column] == ' ')
                return false;
    return true;
}

/* A full board is not always a tie, because the ninth move can win. */
bool isTie(const Board *board) {
    return isFull(board) && !hasWon(board, 'X') && !hasWon(board, 'O');
}
