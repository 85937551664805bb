/* Tic-tac-toe for two players, typed or read from a file. Each class of the exercise is a module:
 * a .h file that says what it offers, and a .c file that does it. This is the class TicTacToe.
 *
 *     cc tic_tac_toe.c tic_tac_toe_tester.c board.c -o tic_tac_toe
 *     ./tic_tac_toe
 *
 * A move is a row and a column, both counted from 0, so "1 1" is the centre. */
#include <string.h>

#include "tic_tac_toe_tester.h"

int main(void) {
    char line[LINE_SIZE];
    do {
        printf("1. Manual mode\n2. Auto mode, from a file\nChoose 1 or 2: ");
        if (!readLine(stdin, line) || strcmp(line, "quit") == 0) {
            printf("Goodbye.\n");
            return 0;
        }
    } while (strcmp(line, "1") != 0 && strcmp(line, "2") != 0);

    if (strcmp(line, "1") == 0) {
        Board board = newBoard();
        Status status = GOING_ON;
        while (status == GOING_ON)
            status = play(&board, stdin);
    } else {
        printf("File name: ");
        if (readLine(stdin, line))
            play_auto(line);
        else
            printf("Goodbye.\n");
    }
    return 0;
}
