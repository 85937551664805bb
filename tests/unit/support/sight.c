#include "support/sight.h"

#include "support/reference.h"

ttt_board with_mark(const ttt_board *board, ttt_cell cell, ttt_mark mark) {
    ttt_board after = *board;
    after.cells[cell.row][cell.column] = mark;
    ttt_board_refresh(&after);
    return after;
}

static bool is_free(const ttt_board *board, ttt_cell cell) {
    return board->cells[cell.row][cell.column] == TTT_EMPTY;
}

bool wins_at(const ttt_board *board, ttt_cell cell, ttt_mark mark) {
    return is_free(board, cell) && (char)with_mark(board, cell, mark).status == ttt_mark_char(mark);
}

bool forks_at(const ttt_board *board, ttt_cell cell, ttt_mark mark) {
    if (!is_free(board, cell))
        return false;
    ttt_board after = with_mark(board, cell, mark);
    return after.status == TTT_NOT_FINISHED && count_cells(&after, wins_at, mark) >= 2;
}

int count_cells(const ttt_board *board, bool (*test)(const ttt_board *, ttt_cell, ttt_mark),
                ttt_mark mark) {
    int count = 0;
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            count += test(board, (ttt_cell){row, column}, mark);
    return count;
}

int exact_score(const ttt_board *board) {
    ttt_value value = reference_solve(board, UINT64_MAX).value;
    if (value.result == TTT_RESULT_TIE)
        return 0;
    bool mine = (value.result == TTT_RESULT_X) == (ttt_board_turn(board) == TTT_X);
    return mine ? 100 - value.plies : value.plies - 100;
}

int move_score(const ttt_board *board, ttt_cell cell) {
    ttt_board after = with_mark(board, cell, ttt_board_turn(board));
    int score = -exact_score(&after);
    return score - (score > 0) + (score < 0);
}
