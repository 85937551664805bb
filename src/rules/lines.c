#include "rules/lines.h"

bool ttt_line_next(const ttt_board *board, ttt_line *line) {
    /* Try each cell as a start, in each direction, until the line's far end is on the board. */
    do {
        line->start.column++;
        if (line->start.column == board->columns)
            line->start = (ttt_cell){line->start.row + 1, 0};
        if (line->start.row == board->rows)
            *line = (ttt_line){line->direction + 1, {0, 0}};
        if (line->direction == TTT_DIRECTIONS)
            return false;
    } while (!ttt_board_contains(board, ttt_line_cell(*line, board->win - 1)));
    return true;
}

int ttt_line_sum(const ttt_board *board, ttt_line line) {
    int sum = 0;
    for (int i = 0; i < board->win; i++) {
        ttt_cell cell = ttt_line_cell(line, i);
        sum += board->cells[cell.row][cell.column];
    }
    return sum;
}

int ttt_line_progress(const ttt_board *board, ttt_line line, ttt_mark mark) {
    int count = 0;
    for (int i = 0; i < board->win; i++) {
        ttt_cell cell = ttt_line_cell(line, i);
        if (board->cells[cell.row][cell.column] == ttt_opponent(mark))
            return -1;
        count += board->cells[cell.row][cell.column] == mark;
    }
    return count;
}
