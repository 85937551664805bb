/* Lines as the public API gives them: lists of cells. */
#include "rules/lines.h"
#include "rules/rule_set.h"

int ttt_board_line(const ttt_board *board, int index, ttt_cell cells[TTT_MAX_SIDE]) {
    if (ttt_board_small_side(board) > 0)
        return 0;
    int seen = 0;
    for (ttt_line line = TTT_BEFORE_FIRST_LINE; ttt_line_next(board, &line); seen++) {
        if (seen < index || index < 0)
            continue;
        for (int i = 0; i < board->win; i++)
            cells[i] = ttt_line_cell(line, i);
        return board->win;
    }
    return 0;
}

int ttt_board_winning_line(const ttt_board *board, ttt_cell cells[TTT_MAX_SIDE]) {
    if (ttt_rule_set_of(board)->winning_line)
        return ttt_rule_set_of(board)->winning_line(board, cells);
    for (ttt_line line = TTT_BEFORE_FIRST_LINE; ttt_line_next(board, &line);) {
        ttt_mark mark = board->cells[line.start.row][line.start.column];
        if (mark == TTT_EMPTY || ttt_line_sum(board, line) != mark * board->win)
            continue;
        /* The walk meets a long run at its start, so only the far end can go further. */
        int length = 0;
        for (ttt_cell cell = line.start; ttt_board_at(board, cell.row, cell.column) == mark;
             cell = ttt_line_cell(line, length))
            cells[length++] = cell;
        return length;
    }
    return 0;
}
