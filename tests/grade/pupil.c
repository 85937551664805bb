/* A beginner's game for `ttt grade` to grade: cells from 1, scanf, prompts without a newline. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "traits.h"

static char board[9];
static bool against_computer;

static char shown(char mark) {
    return (char)(mark == 'O' && has("y-for-o") ? 'Y' : mark);
}

static void show(void) {
    for (int row = 0; row < 3 && !has("no-board"); row++) {
        const char *cells = board + 3 * (has("keypad") ? 2 - row : row);
        printf("     |     |\n  %c  |  %c  |  %c", shown(cells[0]), shown(cells[1]),
               shown(cells[2]));
        if (has("tight-numbers") || has("tight-letters"))
            putchar((has("tight-numbers") ? '1' : 'A') + row);
        puts("\n_____|_____|_____");
    }
}

static bool holds(char mark, int first, int step) {
    return board[first] == mark && board[first + step] == mark && board[first + 2 * step] == mark;
}

static bool has_won(char mark) {
    for (int i = 0; i < 3 && !(has("stops-at-empty-row") && holds(' ', 3 * i, 1)); i++)
        if (holds(mark, 3 * i, 1) || (holds(mark, i, 3) && !(has("misses-column") && i == 1)))
            return true;
    if (has("wraps") && mark == 'O' && holds(mark, 1, 2))
        return true;
    return holds(mark, 0, 4) || (holds(mark, 2, 2) && !(has("misses-o-diagonal") && mark == 'O'));
}

static int read_cell(void) {
    char word[16];
    if (scanf("%15s", word) != 1)
        exit(1);
    if (word[0] > '9' && has("crashes-on-letters"))
        abort();
    int cell = (int)strtol(word, NULL, 10) - 1;
    if (cell == -1 && has("zero-quits"))
        exit(0);
    if (cell > 8 && has("crashes"))
        abort();
    cell = cell == -1 && has("takes-zero") ? 8 : cell;
    cell = cell == -1 && has("zero-is-one") ? 0 : cell;
    static int last;
    cell = last = (cell < 0 || cell > 8) && has("keeps-last-cell") ? last : cell;
    return cell;
}

/* Returns the cell, or -1 if the turn is lost. */
static int ask(char mark) {
    for (int tries = 0;; tries++) {
        printf("Player %d, choose a cell%s: ", mark == 'X' ? 1 : 2,
               has("zero-quits") ? " (0 to quit)" : "");
        int cell = read_cell();
        bool overwrites = (has("o-overwrites") && mark == 'O') || (has("asks-once") && tries == 1);
        if (cell >= 0 && cell < 9 && (board[cell] == ' ' || overwrites))
            return cell;
        if (!has("curt"))
            puts("You cannot go there.");
        if (has("loses-turn"))
            return -1;
    }
}

static int think(void) {
    static unsigned state;
    if (has("dozes"))
        sleep(1000);
    if (has("stubborn"))
        return board[4] == 'X' ? 0 : 4;
    if (has("predictable"))
        return (int)((char *)memchr(board, ' ', sizeof board) - board);
    state = state ? state : (unsigned)(has("clock-seed") ? time(NULL) : getpid()) * 2654435761U;
    for (;;) {
        state = state * 1103515245U + 12345U;
        int cell = (int)(state >> 16) % 9;
        if (board[cell] == ' ' ||
            (has("cheats") && (char *)memchr(board, ' ', sizeof board) > board + 1))
            return cell;
    }
}

static void announce_win(char mark, bool by_computer) {
    if (has("greek"))
        printf("Νίκη για %c. ", has("always-x") ? 'X' : mark);
    else if (has("portuguese"))
        printf("O jogador %c ganhou o jogo! ", mark);
    else if (has("cheers"))
        printf("Congrats! %c\n", mark);
    else if (has("names-mark"))
        printf("%c wins! ", shown(mark));
    else if (has("nameless"))
        printf(by_computer ? "Perdiste. " : "Ganaste. ");
    else if (has("never-names") || (by_computer && has("hides-last-move")))
        printf("Game over. ");
    else if (by_computer && has("gloats"))
        printf("Too easy! ");
    else if (against_computer)
        printf(by_computer ? "You lose! " : "You win! ");
    else
        printf("Player %d wins! ", (mark == 'X') != has("names-loser") ? 1 : 2);
}

/* Returns whether the game is over. */
static bool judge(char mark, bool by_computer) {
    bool full = memchr(board, ' ', sizeof board) == NULL;
    if (has("overlooks-two") && board[0] == ' ' && board[8] == ' ')
        full = memchr(board + 1, ' ', sizeof board - 2) == NULL;
    bool won = has_won(mark) && !(full && has("tie-first"));
    if (won)
        announce_win(mark, by_computer);
    while (full && !won && has("hangs"))
        sleep(1000);
    if (full && (!won || has("says-both")) && !has("silent-tie"))
        printf(has("misspells") ? "A tye. " : "Cat's game. ");
    if (full && !won && has("game-over"))
        printf("The game is over. ");
    return (won && !has("plays-on")) || (full && (won || !has("plays-past-tie")));
}

int main(int count, char **arguments) {
    (void)count;
    traits = arguments + 1;
    memset(board, ' ', sizeof board);
    puts("The player with three in a row wins!\nNo line: a draw.");
    against_computer = has("computer");
    if (has("both-games")) {
        printf("1. One player\n2. Two players\n> ");
        against_computer = getchar() == '1';
    }
    show();
    for (char mark = has("o-starts") ? 'O' : 'X';; mark = mark == 'X' ? 'O' : 'X') {
        bool by_computer = against_computer && mark == (has("begins") ? 'X' : 'O');
        int cell = by_computer ? think() : ask(mark);
        if (cell >= 0)
            board[cell] = mark;
        if (by_computer ? !(has("hides-last-move") && has_won(mark)) : !has("one-board-a-round"))
            show();
        if (judge(mark, by_computer))
            break;
    }
    printf("Again? ");
    return scanf(" %c", board) != 1;
}
