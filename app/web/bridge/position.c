/* A position as the page draws it. Every rule that the page shows comes from here. */
#include "bridge.h"

ttt_cell cell_at(const ttt_board *board, int number) {
    return (ttt_cell){number / ttt_board_columns(board), number % ttt_board_columns(board)};
}

static void print_vanishing(const ttt_board *board) {
    const ttt_mark players[] = {TTT_X, TTT_O};
    ttt_cell cells[2];
    int count = 0;
    for (int i = 0; i < 2 && ttt_board_status(board) == TTT_NOT_FINISHED; i++) {
        cells[count] = ttt_board_vanishing(board, players[i]);
        count += cells[count].row >= 0;
    }
    print_cells(board, cells, count);
}

static void print_small_boards(const ttt_board *board) {
    int side = ttt_board_small_side(board);
    int count = 0;
    putchar('[');
    for (int row = 0; side > 0 && row < ttt_board_rows(board); row += side) {
        for (int column = 0; column < ttt_board_columns(board); column += side) {
            print_separator(count++);
            printf("\"%c\"", ttt_board_small_status(board, (ttt_cell){row, column}));
        }
    }
    putchar(']');
}

void print_position(const ttt_board *board) {
    ttt_cell cells[TTT_MAX_CELLS];
    int legal = 0;
    printf("\"status\":\"%c\",\"turn\":\"%c\",\"marks\":\"", ttt_board_status(board),
           ttt_mark_char(ttt_board_turn(board)));
    for (int number = 0; number < ttt_board_rows(board) * ttt_board_columns(board); number++) {
        ttt_cell cell = cell_at(board, number);
        putchar(ttt_mark_char(ttt_board_at(board, cell.row, cell.column)));
        if (ttt_board_can_play(board, cell, NULL) == TTT_OK)
            cells[legal++] = cell;
    }
    printf("\",\"legal\":");
    print_cells(board, cells, legal);
    printf(",\"winningLine\":");
    print_cells(board, cells, ttt_board_winning_line(board, cells));
    printf(",\"vanishing\":");
    print_vanishing(board);
    printf(",\"smallBoards\":");
    print_small_boards(board);
}
