#include "player/search/promise.h"

#include "rules/lines.h"

/* Each is more than all the lesser windows through a cell can add up to. */
enum { BLOCK_PROMISE = 1 << 20, WIN_PROMISE = 1 << 24 };

static int window_promise(const ttt_board *board, ttt_line window, int least_lacking) {
    if (!ttt_board_contains(board, window.start) ||
        !ttt_board_contains(board, ttt_line_cell(window, board->win - 1)))
        return 0;
    int sum = 0;
    int marks = 0;
    for (int at = 0; at < board->win; at++) {
        ttt_cell cell = ttt_line_cell(window, at);
        sum += board->cells[cell.row][cell.column];
        marks += board->cells[cell.row][cell.column] != TTT_EMPTY;
    }
    if ((sum != marks && sum != -marks) || board->win - marks < least_lacking)
        return 0;
    if (marks == board->win - 1)
        return sum * ttt_board_turn(board) > 0 ? WIN_PROMISE : BLOCK_PROMISE;
    return (marks + 1) * (marks + 1) * (marks + 1);
}

int ttt_promise_of(const ttt_board *board, ttt_cell cell, int least_lacking) {
    int promise = 0;
    for (ttt_line line = {TTT_ACROSS, cell}; line.direction < TTT_DIRECTIONS; line.direction++) {
        for (int back = 0; back < board->win; back++) {
            ttt_line window = {line.direction, ttt_line_cell(line, -back)};
            promise += window_promise(board, window, least_lacking);
        }
    }
    return promise;
}

ttt_cell ttt_promise_best(const ttt_board *board, ttt_random *random) {
    ttt_cell best = {0, 0};
    int most = -1;
    int equals = 0;
    for (int index = 0; index < board->rows * board->columns; index++) {
        ttt_cell cell = {index / board->columns, index % board->columns};
        if (board->cells[cell.row][cell.column] != TTT_EMPTY)
            continue;
        int promise = ttt_promise_of(board, cell, 1);
        equals = promise > most ? 1 : equals + (promise == most);
        if (promise >= most && ttt_random_below(random, equals) == 0) {
            best = cell;
            most = promise;
        }
    }
    return best;
}
