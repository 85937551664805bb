/* Reading a board. Blanks can be read in two ways, and the board's shape decides between them. */
#include <ttt/text.h>

#include "base/error.h"
#include "rules/board.h"
#include "text/grid.h"

typedef struct {
    ttt_grid grid;
    ttt_error error;
    int merit; /* 0 if it failed, 1 for an oblong, 2 for a square or the size asked, 3 for 3x3 */
} reading;

/* Cuts a single run of cells into rows, and holds the grid to the size asked for, if any. */
static ttt_code shape(ttt_grid *grid, int rows, int columns, ttt_error *error) {
    bool sized = rows != 0;
    if (grid->rows > 1) {
        if (!sized || (grid->rows == rows && grid->columns == columns))
            return TTT_OK;
        return ttt_fail(error, TTT_ERROR_SYNTAX, "the board is %dx%d, but the size given is %dx%d",
                        grid->rows, grid->columns, rows, columns);
    }
    int count = grid->columns;
    if (sized && rows * columns != count)
        return ttt_fail(error, TTT_ERROR_SYNTAX, "%d cells do not fill a %dx%d board", count, rows,
                        columns);
    while (!sized && rows * columns < count)
        columns = ++rows;
    if (rows * columns != count || count == 1)
        return ttt_fail(error, TTT_ERROR_SYNTAX,
                        "%d %s no square board; put / between the rows, or give its size (--size)",
                        count, count == 1 ? "cell makes" : "cells make");
    grid->rows = rows;
    grid->columns = columns;
    return TTT_OK;
}

static void try_reading(ttt_span text, bool blanks_are_cells, int rows, int columns,
                        reading *read) {
    ttt_grid *grid = &read->grid;
    if (ttt_grid_read(text, blanks_are_cells, grid, &read->error) != TTT_OK ||
        shape(grid, rows, columns, &read->error) != TTT_OK)
        read->merit = 0;
    else if (grid->rows == 3 && grid->columns == 3)
        read->merit = 3;
    else
        read->merit = grid->rows == grid->columns || rows != 0 ? 2 : 1;
}

static ttt_board *board_of(const ttt_grid *grid, int win, ttt_error *error) {
    ttt_board *board = ttt_board_new(grid->rows, grid->columns, win, error);
    if (!board)
        return NULL;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            board->cells[row][column] = grid->cells[row * grid->columns + column];
    ttt_board_refresh(board);
    return board;
}

ttt_board *ttt_board_read(const char *text, int rows, int columns, int win, ttt_error *error) {
    ttt_span span = ttt_span_of(text);
    if (ttt_span_length(span) > TTT_MAX_LINE) {
        ttt_fail(error, TTT_ERROR_TOO_LONG, "the board is longer than 64 KiB");
        return NULL;
    }
    ttt_board sized;
    if ((rows != 0 || columns != 0) && ttt_board_init(&sized, rows, columns, win, error) != TTT_OK)
        return NULL;
    reading spaced;
    reading packed;
    try_reading(span, false, rows, columns, &spaced);
    try_reading(span, true, rows, columns, &packed);
    const reading *best = packed.merit > spaced.merit ? &packed : &spaced;
    if (best->merit == 0) {
        if (error)
            *error = best->error;
        return NULL;
    }
    if (spaced.merit == packed.merit &&
        (spaced.grid.rows != packed.grid.rows || spaced.grid.columns != packed.grid.columns)) {
        ttt_fail(error, TTT_ERROR_SYNTAX,
                 "the board is %dx%d if its blanks only separate cells, and %dx%d if they are "
                 "empty cells; write . for empty, or give its size (--size)",
                 spaced.grid.rows, spaced.grid.columns, packed.grid.rows, packed.grid.columns);
        return NULL;
    }
    return board_of(&best->grid, win, error);
}
