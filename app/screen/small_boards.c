#include "screen/small_boards.h"

#include <limits.h>

static const playable_boards none = {0, {-1, -1}};

bool same_cell(ttt_cell one, ttt_cell other) {
    return one.row == other.row && one.column == other.column;
}

bool is_among(ttt_cell cell, const ttt_cell *cells, int count) {
    for (int i = 0; i < count; i++)
        if (same_cell(cells[i], cell))
            return true;
    return false;
}

bool can_play(const ttt_board *board, ttt_cell cell) {
    return ttt_board_can_play(board, cell, NULL) == TTT_OK;
}

ttt_cell small_board_at(const ttt_board *board, ttt_cell cell) {
    int side = ttt_board_small_side(board);
    return (ttt_cell){cell.row / side * side + side / 2, cell.column / side * side + side / 2};
}

bool small_board_is_playable(const ttt_board *board, ttt_cell cell) {
    int side = ttt_board_small_side(board);
    for (int place = 0; place < side * side; place++)
        if (can_play(board, (ttt_cell){cell.row / side * side + place / side,
                                       cell.column / side * side + place % side}))
            return true;
    return false;
}

playable_boards playable_now(const ttt_board *board) {
    int side = ttt_board_small_side(board);
    playable_boards found = none;
    for (ttt_cell at = {side / 2, 0}; side > 0 && at.row < ttt_board_rows(board); at.row += side)
        for (at.column = side / 2; at.column < ttt_board_columns(board); at.column += side)
            if (small_board_is_playable(board, at))
                found.only = found.count++ == 0 ? at : none.only;
    return found;
}

playable_boards playable_after(const ttt_board *board, ttt_cell cell) {
    ttt_board *after = ttt_board_copy(board, NULL);
    playable_boards found =
        after && ttt_board_play(after, cell, NULL) == TTT_OK ? playable_now(after) : none;
    ttt_board_free(after);
    return found;
}

ttt_cell nearest_playable(const ttt_board *board, ttt_cell cell) {
    if (ttt_board_small_side(board) == 0 || small_board_is_playable(board, cell))
        return cell;
    ttt_cell only = playable_now(board).only;
    ttt_cell goal = only.row >= 0 ? only : cell;
    int least = INT_MAX;
    for (int row = 0; row < ttt_board_rows(board); row++) {
        for (int column = 0; column < ttt_board_columns(board); column++) {
            int down = row - goal.row;
            int across = column - goal.column;
            int distance = down * down + across * across;
            if (distance < least && can_play(board, (ttt_cell){row, column})) {
                least = distance;
                cell = (ttt_cell){row, column};
            }
        }
    }
    return cell;
}
