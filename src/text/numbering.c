#include "text/numbering.h"

#include "base/writer.h"
#include "rules/board.h"
#include "text/names.h"

static const char *name_at(int value) {
    static const char *const names[] = {[TTT_NUMBERING_ZERO] = "zero",
                                        [TTT_NUMBERING_ONE] = "one",
                                        [TTT_NUMBERING_CELLS] = "cells",
                                        [TTT_NUMBERING_INDEX] = "index",
                                        [TTT_NUMBERING_LETTERS] = "letters"};
    return (size_t)value < sizeof names / sizeof *names ? names[value] : NULL;
}

const char *ttt_numbering_name(ttt_numbering numbering) {
    return name_at((int)numbering);
}

ttt_code ttt_numbering_find(const char *name, ttt_numbering *numbering, ttt_error *error) {
    int found = ttt_find_name(name, name_at, "numbering", 0, error);
    if (found < 0)
        return TTT_ERROR_ARGUMENT;
    *numbering = (ttt_numbering)found;
    return TTT_OK;
}

const char *ttt_numbering_text(ttt_numbering numbering) {
    if (numbering == TTT_NUMBERING_LETTERS)
        return "a letter and a number";
    return ttt_is_one_number(numbering) ? "a cell's number" : "a row and a column";
}

size_t ttt_row_write(const ttt_board *board, int row, ttt_numbering numbering, char *text,
                     size_t size) {
    ttt_writer out = ttt_writer_on(text, size);
    long long step = ttt_is_one_number(numbering) ? board->columns : 1;
    ttt_write(&out, "%lld",
              numbering == TTT_NUMBERING_LETTERS ? (long long)board->rows - row
                                                 : row * step + ttt_first_number(numbering));
    return out.length;
}

size_t ttt_column_write(int column, ttt_numbering numbering, char *text, size_t size) {
    ttt_writer out = ttt_writer_on(text, size);
    if (numbering == TTT_NUMBERING_LETTERS)
        ttt_write(&out, "%c", column >= 0 && column <= 'z' - 'a' ? 'a' + column : '?');
    else if (!ttt_is_one_number(numbering))
        ttt_write(&out, "%lld", (long long)column + ttt_first_number(numbering));
    return out.length;
}

size_t ttt_cell_write(const ttt_board *board, ttt_cell cell, ttt_numbering numbering, char *text,
                      size_t size) {
    ttt_writer out = ttt_writer_on(text, size);
    ttt_name row = ttt_row_name(board, cell.row, numbering);
    ttt_name column = ttt_column_name(cell.column, numbering);
    if (ttt_is_one_number(numbering))
        ttt_write(&out, "%lld",
                  (long long)cell.row * board->columns + cell.column + ttt_first_number(numbering));
    else if (numbering == TTT_NUMBERING_LETTERS)
        ttt_write(&out, "%s%s", column.text, row.text);
    else
        ttt_write(&out, "%s %s", row.text, column.text);
    return out.length;
}

ttt_name ttt_name_of(const ttt_board *board, ttt_cell cell, ttt_numbering numbering) {
    ttt_name name;
    ttt_cell_write(board, cell, numbering, name.text, sizeof name.text);
    return name;
}

ttt_name ttt_row_name(const ttt_board *board, int row, ttt_numbering numbering) {
    ttt_name name;
    ttt_row_write(board, row, numbering, name.text, sizeof name.text);
    return name;
}

ttt_name ttt_column_name(int column, ttt_numbering numbering) {
    ttt_name name;
    ttt_column_write(column, numbering, name.text, sizeof name.text);
    return name;
}
