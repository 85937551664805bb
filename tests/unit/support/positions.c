#include "support/positions.h"

#include <stdlib.h>

#include "rules/board.h"
#include "rules/lines.h"

/* Whether a line through a cell holds all but one of the marks that a player needs, and no other.
 * Cells off the board read as empty, so only lines with both ends on it count. */
static bool threatens(const ttt_board *board, ttt_cell cell, ttt_mark player) {
    for (ttt_direction direction = TTT_ACROSS; direction < TTT_DIRECTIONS; direction++) {
        for (int back = 0; back < board->win; back++) {
            ttt_line line = {direction, ttt_line_cell((ttt_line){direction, cell}, -back)};
            if (ttt_board_contains(board, line.start) &&
                ttt_board_contains(board, ttt_line_cell(line, board->win - 1)) &&
                ttt_line_sum(board, line) == player * (board->win - 1))
                return true;
        }
    }
    return false;
}

ttt_board quiet_position(position_kind kind, ttt_random *random) {
    ttt_board board = {.ply = -1};
    int patience = 0;
    while (board.ply < kind.marks) {
        if (patience-- == 0) {
            ttt_board_init(&board, kind.rows, kind.columns, kind.win, NULL);
            patience = 8 * kind.rows * kind.columns;
            continue;
        }
        int row = ttt_random_below(random, kind.rows);
        int column = ttt_random_below(random, kind.columns);
        if (board.cells[row][column] != TTT_EMPTY)
            continue;
        board.cells[row][column] = ttt_board_turn(&board);
        if (threatens(&board, (ttt_cell){row, column}, board.cells[row][column]))
            board.cells[row][column] = TTT_EMPTY;
        else
            board.ply++;
    }
    return board;
}

ttt_board empty_board(ttt_rules rules, int rows, int columns, int win) {
    ttt_board board;
    ttt_board_init(&board, rows, columns, win, NULL);
    ttt_board_set_rules(&board, rules, NULL);
    return board;
}

int seeded_count(int usual) {
    const char *soak = getenv("TTT_SOAK");
    return soak ? usual * (int)strtol(soak, NULL, 10) : usual;
}
