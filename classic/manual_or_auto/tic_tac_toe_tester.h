/* The class TicTacToeTester: it plays the game, from the keyboard or from a file. */
#ifndef TIC_TAC_TOE_TESTER_H
#define TIC_TAC_TOE_TESTER_H

#include <stdio.h>

#include "board.h"

#define LINE_SIZE 1000

typedef enum { GOING_ON, TIE, X_WON, O_WON, STOPPED } Status;

/* Takes X's move and then O's, printing the board after each, and the result if the game ends.
 * Call it again for as long as it returns GOING_ON. */
Status play(Board *board, FILE *input);

/* Plays a whole game from a file that has one move on each line, and prints the result. */
void play_auto(const char *fileName);

/* Reads a whole line and keeps as much of it as fits. Returns false if the input has ended. */
bool readLine(FILE *input, char line[LINE_SIZE]);

#endif
