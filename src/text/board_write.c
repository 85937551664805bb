/* Boards as text: on one line, or drawn with their numbers. */
#include <ttt/text.h>

#include "base/writer.h"
#include "rules/board.h"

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

static int digits_in(int number) {
    return 1 + (number >= 10) + (number >= 100);
}

static void draw_rule(ttt_writer *out, int indent, int length) {
    ttt_write(out, "%*s", indent, "");
    for (int i = 0; i < length; i++)
        ttt_write_char(out, '-');
    ttt_write_char(out, '\n');
}

/* Row numbers down the left, and column numbers along the top. */
static void draw_with_edges(const ttt_board *board, int base, ttt_writer *out) {
    int margin = digits_in(board->rows - 1 + base);
    int width = digits_in(board->columns - 1 + base);
    ttt_write(out, "%*s", margin, "");
    for (int column = 0; column < board->columns; column++)
        ttt_write(out, " %*d", width, column + base);
    ttt_write_char(out, '\n');
    for (int row = 0; row < board->rows; row++) {
        if (row > 0)
            draw_rule(out, margin + 1, board->columns * (width + 1) - 1);
        ttt_write(out, "%*d ", margin, row + base);
        for (int column = 0; column < board->columns; column++)
            ttt_write(out, "%*c%c", width, ttt_mark_char(board->cells[row][column]),
                      column < board->columns - 1 ? '|' : '\n');
    }
}

/* Each free cell shows its own number. */
static void draw_with_cell_numbers(const ttt_board *board, ttt_writer *out) {
    int width = digits_in(board->rows * board->columns);
    for (int row = 0; row < board->rows; row++) {
        if (row > 0)
            draw_rule(out, 0, board->columns * (width + 1) - 1);
        for (int column = 0; column < board->columns; column++) {
            if (board->cells[row][column] == TTT_EMPTY)
                ttt_write(out, "%*d", width, row * board->columns + column + 1);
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
    if (numbering == TTT_NUMBERING_CELLS)
        draw_with_cell_numbers(board, &out);
    else
        draw_with_edges(board, numbering == TTT_NUMBERING_ONE, &out);
    return out.length;
}
