#include "text/grid/readings.h"

#include <string.h>

#include "base/error.h"
#include "rules/board.h"

void ttt_reading_start(ttt_reading *reading, ttt_terms terms) {
    reading->terms = terms;
    reading->rows = reading->columns = reading->count = 0;
    reading->fault.code = TTT_OK;
}

void ttt_reading_add(ttt_reading *reading, ttt_span cell) {
    if (reading->fault.code != TTT_OK)
        return;
    ttt_sign sign = ttt_sign_of(cell);
    if (sign.kind == TTT_SIGN_UNKNOWN)
        ttt_fail(&reading->fault, TTT_ERROR_SYNTAX,
                 "\"%s\" is not a cell; write a board with x, o and . such as xo./.x./...",
                 ttt_span_quote(ttt_span_trim(cell, " \t\n\"'")).text);
    else if (reading->count == TTT_MAX_CELLS)
        ttt_fail(&reading->fault, TTT_ERROR_SYNTAX, "a board has at most %d cells", TTT_MAX_CELLS);
    else
        reading->signs[reading->count++] = sign;
}

void ttt_reading_end_row(ttt_reading *reading) {
    int length = reading->count - reading->rows * reading->columns;
    if (length == 0 || reading->fault.code != TTT_OK)
        return;
    if (reading->rows > 0 && length != reading->columns)
        ttt_fail(&reading->fault, TTT_ERROR_SYNTAX,
                 "the rows differ in length: the first has %d cells and row %d has %d; write . "
                 "for each empty cell",
                 reading->columns, reading->rows + 1, length);
    reading->rows++;
    reading->columns = length;
}

/* Cuts a single run of cells into rows, and holds the grid to the size asked for, if any. */
static ttt_code give_shape(ttt_grid *grid, int rows, int columns, ttt_error *error) {
    bool sized = rows != 0;
    if (grid->rows > 1) {
        ttt_board board;
        if (sized && (grid->rows != rows || grid->columns != columns))
            return ttt_fail(error, TTT_ERROR_SYNTAX,
                            "the board is %dx%d, but the size given is %dx%d", grid->rows,
                            grid->columns, rows, columns);
        return ttt_board_init(&board, grid->rows, grid->columns, 0, error);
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

static bool is_same(const ttt_grid *first, const ttt_grid *second) {
    size_t size = (size_t)(first->rows * first->columns) * sizeof *first->cells;
    return first->rows == second->rows && first->columns == second->columns &&
           memcmp(first->cells, second->cells, size) == 0;
}

static int area_of(ttt_shape shape) {
    return shape.rows * shape.columns;
}

/* A reading with one sign for the empty cells, and no other use for it, beats one without. Then
 * 3x3 beats a larger square, and that an oblong. 2x2 is no likelier than an oblong. */
enum { OBLONG = 1, SQUARE, CLASSIC, UNSTRAINED = CLASSIC };

static void weigh(ttt_readings *readings, const ttt_grid *grid, ttt_terms terms) {
    ttt_shape shape = {grid->rows, grid->columns};
    int form = shape.rows != shape.columns || shape.rows < 3 ? OBLONG
               : shape.rows != 3                             ? SQUARE
                                                             : CLASSIC;
    bool strained = grid->mixed || terms.strained;
    int merit = form + (strained ? 0 : UNSTRAINED);
    ttt_terms_need(&terms, strained ? TTT_NEEDS_SQUARE : TTT_NEEDS_NOTHING);
    ttt_need met = form != OBLONG ? TTT_NEEDS_SQUARE : TTT_NEEDS_NOTHING;
    bool unsure = readings->asked.rows == 0 && terms.need > met;
    if (met == TTT_NEEDS_SQUARE && readings->squarest.rows != 3)
        readings->squarest = shape;
    ttt_shape *smallest = &readings->smallest[!strained];
    if (shape.rows >= 3 && shape.columns >= 3 &&
        (smallest->rows == 0 || area_of(shape) < area_of(*smallest)))
        *smallest = shape;

    if (merit > readings->merit) {
        readings->merit = merit;
        readings->best = *grid;
        readings->unsure = unsure;
        readings->rival = (ttt_shape){0};
    } else if (merit == readings->merit && is_same(grid, &readings->best)) {
        readings->unsure &= unsure;
    } else if (merit == readings->merit && readings->rival.rows == 0) {
        readings->rival = shape;
    }
}

/* The reading that got furthest is the likeliest to have met the real fault. */
static bool fail(ttt_readings *readings, int progress, const ttt_error *fault) {
    if (progress > readings->progress) {
        readings->progress = progress;
        readings->fault = *fault;
    }
    return false;
}

bool ttt_readings_offer(ttt_readings *readings, const ttt_reading *reading) {
    enum { AT_CELL = 1, AT_SHAPE = AT_CELL + TTT_MAX_SIDE + 1, AT_NUMBERS };
    if (reading->fault.code != TTT_OK)
        return fail(readings, AT_CELL + (reading->rows < TTT_MAX_SIDE ? reading->rows : 0),
                    &reading->fault);
    if (reading->count == 0)
        return false;
    ttt_error fault;
    ttt_grid grid = {.rows = reading->rows, .columns = reading->columns};
    ttt_terms terms = reading->terms;
    if ((terms.rows > 0 && grid.rows != terms.rows) ||
        (terms.columns > 0 && (grid.rows < TTT_MIN_SIDE || grid.columns != terms.columns))) {
        ttt_fail(
            &fault, TTT_ERROR_SYNTAX,
            "the cells are %dx%d, which does not match their labels; write . for each empty cell",
            grid.rows, grid.columns);
        return fail(readings, AT_SHAPE, &fault);
    }
    if (give_shape(&grid, readings->asked.rows, readings->asked.columns, &fault) != TTT_OK)
        return fail(readings, AT_SHAPE, &fault);
    if (ttt_grid_fill(&grid, reading->signs, &fault) != TTT_OK)
        return fail(readings, AT_NUMBERS, &fault);
    weigh(readings, &grid, terms);
    return true;
}

static int count_marks(const ttt_grid *grid) {
    int marks = 0;
    for (int i = 0; i < grid->rows * grid->columns; i++)
        marks += grid->cells[i] != TTT_EMPTY;
    return marks;
}

/* An oblong must not also read as a square. Nor may a square owe its shape to several rows or
 * columns of empty cells that another reading does without, or to one beside a full board. */
static ttt_shape rival_of(const ttt_readings *readings) {
    ttt_shape best = {readings->best.rows, readings->best.columns};
    ttt_shape smallest = readings->smallest[readings->merit > UNSTRAINED];
    if (readings->rival.rows > 0)
        return readings->rival;
    if (best.rows != best.columns || best.rows < 3)
        return readings->squarest;
    int extra = area_of(best) - area_of(smallest);
    bool full = count_marks(&readings->best) == area_of(smallest);
    return extra > (full ? 0 : best.rows) ? smallest : (ttt_shape){0};
}

const ttt_grid *ttt_readings_choose(const ttt_readings *readings, ttt_error *error) {
    static const char mend[] = "give its size (--size), or write it like xo./.x./...";
    const ttt_grid *best = &readings->best;
    ttt_shape rival = rival_of(readings);
    if (readings->merit == 0 && readings->progress == 0)
        ttt_fail(error, TTT_ERROR_SYNTAX, "there is no board; write one like xo./.x./...");
    else if (readings->merit == 0)
        ttt_fail(error, readings->fault.code, "%s", readings->fault.message);
    else if (rival.rows == best->rows && rival.columns == best->columns)
        ttt_fail(error, TTT_ERROR_SYNTAX,
                 "it is unclear which columns the marks are in; write . for each empty cell");
    else if (rival.rows > 0)
        ttt_fail(error, TTT_ERROR_SYNTAX, "the board could be %dx%d or %dx%d; %s", best->rows,
                 best->columns, rival.rows, rival.columns, mend);
    else if (readings->unsure)
        ttt_fail(error, TTT_ERROR_SYNTAX,
                 "the board may be %dx%d, but its blanks or rules leave that unclear; %s",
                 best->rows, best->columns, mend);
    else
        return best;
    return NULL;
}
