/* Boards as text: on one line, or drawn with their numbers. */
#include <string.h>

#include <ttt/text.h>

#include "base/writer.h"
#include "rules/board.h"
#include "text/numbering.h"

size_t ttt_board_write(const ttt_board *board, char *text, size_t size) {
    ttt_writer out = ttt_writer_on(text, size);
    for (int row = 0; row < board->rows; row++) {
        if (row > 0)
            ttt_write_char(&out, '/');
        for (int column = 0; column < board->columns; column++)
            ttt_write_char(&out, "o.x"[board->cells[row][column] + 1]);
    }
    return out.length;
}

static int width_of(ttt_name name) {
    return (int)strlen(name.text);
}

static void draw_rule(ttt_writer *out, int indent, int length) {
    ttt_write(out, "%*s", indent, "");
    for (int i = 0; i < length; i++)
        ttt_write_char(out, '-');
    ttt_write_char(out, '\n');
}

/* Row labels down the left, and column labels along the top. */
static void draw_with_edges(const ttt_board *board, ttt_numbering numbering, ttt_writer *out) {
    int highest = numbering == TTT_NUMBERING_LETTERS ? 0 : board->rows - 1;
    int margin = width_of(ttt_row_name(board, highest, numbering));
    int width = width_of(ttt_column_name(board->columns - 1, numbering));
    ttt_write(out, "%*s", margin, "");
    for (int column = 0; column < board->columns; column++)
        ttt_write(out, " %*s", width, ttt_column_name(column, numbering).text);
    ttt_write_char(out, '\n');
    for (int row = 0; row < board->rows; row++) {
        if (row > 0)
            draw_rule(out, margin + 1, board->columns * (width + 1) - 1);
        ttt_write(out, "%*s ", margin, ttt_row_name(board, row, numbering).text);
        for (int column = 0; column < board->columns; column++)
            ttt_write(out, "%*c%c", width, ttt_mark_char(board->cells[row][column]),
                      column < board->columns - 1 ? '|' : '\n');
    }
}

/* Each free cell shows its own number. */
static void draw_with_cell_numbers(const ttt_board *board, ttt_numbering numbering,
                                   ttt_writer *out) {
    ttt_cell last = {board->rows - 1, board->columns - 1};
    int width = width_of(ttt_name_of(board, last, numbering));
    for (int row = 0; row < board->rows; row++) {
        if (row > 0)
            draw_rule(out, 0, board->columns * (width + 1) - 1);
        for (int column = 0; column < board->columns; column++) {
            if (board->cells[row][column] == TTT_EMPTY)
                ttt_write(out, "%*s", width,
                          ttt_name_of(board, (ttt_cell){row, column}, numbering).text);
            else
                ttt_write(out, "%*c", width, ttt_mark_char(board->cells[row][column]));
            ttt_write_char(out, column < board->columns - 1 ? '|' : '\n');
        }
    }
}

size_t ttt_board_draw(const ttt_board *board, ttt_numbering numbering, bool labels, char *text,
                      size_t size) {
    if (!labels && board->rows == 3 && board->columns == 3)
        return ttt_board_to_string(board, text, size);
    ttt_writer out = ttt_writer_on(text, size);
    if (ttt_is_one_number(numbering))
        draw_with_cell_numbers(board, numbering, &out);
    else
        draw_with_edges(board, numbering, &out);
    return out.length;
}
