#include "tic_tac_toe_tester.h"

#include <string.h>

bool readLine(FILE *input, char line[LINE_SIZE]) {
    fflush(stdout); /* shows the question before waiting for the answer */
    int length = 0;
    int c = fgetc(input);
    while (c != '\n' && c != EOF) {
        if (c != '\r' && length < LINE_SIZE - 1)
            line[length++] = (char)c;
        c = fgetc(input);
    }
    line[length] = '\0';
    return c != EOF || length > 0;
}

/* Cuts off a comment, which starts with #, and passes over the blank lines of a file. */
static bool readMoveLine(FILE *input, char line[LINE_SIZE]) {
    while (readLine(input, line)) {
        line[strcspn(line, "#")] = '\0';
        if (input == stdin || line[strspn(line, " \t")] != '\0')
            return true;
    }
    return false;
}

/* Whether the line is two numbers and nothing else. %9d stops at nine digits, which always fit in
 * an int, and %c finds anything that follows the second number. */
static bool parseMove(const char *line, int *row, int *column) {
    char extra;
    return sscanf(line, "%9d %9d %c", row, column, &extra) == 2;
}

/* Asks until the player names a free cell, and marks it. Returns false if the game must stop. */
static bool takeMove(Board *board, FILE *input, char mark) {
    while (true) {
        char line[LINE_SIZE];
        int row;
        int column;
        printf("Player %c please enter your move: ", mark);
        if (!readMoveLine(input, line)) {
            printf("\nThe moves ran out before the game was over.\n");
            return false;
        }
        if (strcmp(line, "quit") == 0) {
            printf("Player %c quit the game.\n", mark);
            return false;
        }
        if (parseMove(line, &row, &column)) {
            if (input != stdin)
                printf("%d %d\n", row, column); /* nobody typed it, so show it */
            if (place(board, row, column, mark))
                return true;
            printf("Sorry you cannot place your mark here\n");
        } else if (input == stdin) {
            printf("Sorry, a move is a row and a column from 0 to 2, such as: 1 2\n");
        } else { /* going on would give the later moves to the wrong players */
            printf("\nThe next line of the file is not a row and a column, such as: 1 2\n");
            return false;
        }
    }
}

static Status takeTurn(Board *board, FILE *input, char mark) {
    if (!takeMove(board, input, mark))
        return STOPPED;

    char text[BOARD_TEXT_SIZE];
    toString(board, text);
    printf("%s", text);
    if (hasWon(board, mark)) {
        printf("Player %c is the winner\n", mark);
        return mark == 'X' ? X_WON : O_WON;
    }
    if (isTie(board)) {
        printf("It's a tie.\n");
        return TIE;
    }
    return GOING_ON;
}

Status play(Board *board, FILE *input) {
    Status status = takeTurn(board, input, 'X');
    if (status == GOING_ON)
        status = takeTurn(board, input, 'O');
    return status;
}

void play_auto(const char *fileName) {
    FILE *file = fopen(fileName, "r");
    if (file == NULL) {
        perror("Sorry, that file cannot be opened"); /* perror adds the reason */
        return;
    }
    int c = fgetc(file);
    while (c > 127) /* some Windows editors start a file with invisible bytes */
        c = fgetc(file);
    ungetc(c, file);

    Board board = newBoard();
    Status status = GOING_ON;
    while (status == GOING_ON)
        status = play(&board, file);
    fclose(file);
}
