/* Reading a board, however it is written. grid/readings.h explains the method. */
#include <stdlib.h>

#include <ttt/text.h>

#include "base/error.h"
#include "rules/board.h"
#include "text/grid/glyphs.h"
#include "text/grid/list.h"
#include "text/grid/picture.h"
#include "text/grid/split.h"

/* A board that is one string, as in "xo./.x./...", is what is between its quotes. */
static ttt_span unquoted(ttt_span text) {
    ttt_span rest = ttt_span_trim(text, " \t\n");
    if (ttt_span_is_empty(rest) || !ttt_is_one_of(*rest.start++, "\"'"))
        return text;
    ttt_span string = ttt_span_take(&rest, "\"'");
    return string.end + 1 == rest.end ? string : text;
}

/* Labels are taken off when the text is no board with them. But numbers can be cells too, and a
 * text that reads both ways is refused. */
static const ttt_grid *read_picture(ttt_picture picture, ttt_readings *plain,
                                    ttt_readings *labelled, ttt_error *error) {
    ttt_read_picture(picture, plain);
    if (plain->merit > 0 && plain->asked.rows != 0)
        return ttt_readings_choose(plain, error);
    picture.labelled = true;
    ttt_read_picture(picture, labelled);
    if (plain->merit == 0)
        return ttt_readings_choose(labelled->merit + labelled->progress > 0 ? labelled : plain,
                                   error);
    if (labelled->best.rows >= 3 && labelled->best.columns >= 3)
        plain->rival = (ttt_shape){labelled->best.rows, labelled->best.columns};
    return ttt_readings_choose(plain, error);
}

static ttt_board *board_of(const ttt_grid *grid, int win, ttt_error *error) {
    ttt_board *board = grid ? ttt_board_new(grid->rows, grid->columns, win, error) : NULL;
    if (!board)
        return NULL;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            board->cells[row][column] = grid->cells[row * grid->columns + column];
    ttt_board_refresh(board);
    return board;
}

static ttt_board *read_plain_text(char *text, bool wide, int rows, int columns, int win,
                                  ttt_error *error) {
    ttt_rows lists;
    if (ttt_find_lists(text, &lists, error) != TTT_OK)
        return NULL;
    ttt_readings readings = {.asked = {rows, columns}};
    ttt_readings labelled = readings;
    ttt_picture picture = {.text = unquoted(ttt_span_of(text)), .wide = wide};
    if (lists.count == 0)
        return board_of(read_picture(picture, &readings, &labelled, error), win, error);
    lists.wide = wide;
    /* A single list may run on over several lines, or have a row on each. */
    if (lists.count == 1) {
        picture.text = unquoted(lists.rows[0].text);
        ttt_read_picture(picture, &readings);
    }
    ttt_split_rows(&lists, &readings);
    return board_of(ttt_readings_choose(&readings, error), win, error);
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
    char *plain = ttt_allocate(ttt_span_length(span) + 1, 1, error);
    if (!plain)
        return NULL;
    bool wide = ttt_simplify_glyphs(span, plain);
    ttt_board *board = read_plain_text(plain, wide, rows, columns, win, error);
    free(plain);
    return board;
}
