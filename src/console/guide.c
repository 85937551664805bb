#include "console/guide.h"

#include <string.h>

#include "rules/board.h"
#include "rules/places.h"
#include "text/numbering.h"
#include "text/small_boards.h"

enum { SQUARE = 3, PLACES = SQUARE * SQUARE };

static bool is_one_square(const ttt_board *board) {
    return board->rows == SQUARE && board->columns == SQUARE;
}

static void draw_square(const ttt_board *board, ttt_numbering numbering, ttt_cell corner,
                        FILE *out) {
    ttt_cell last = {corner.row + SQUARE - 1, corner.column + SQUARE - 1};
    int width = (int)strlen(ttt_name_of(board, last, numbering).text);
    for (int place = 0; place < PLACES; place++) {
        ttt_cell cell = {corner.row + place / SQUARE, corner.column + place % SQUARE};
        ttt_mark mark = board->cells[cell.row][cell.column];
        fputs(cell.column == corner.column ? "    " : " | ", out);
        if (mark == TTT_EMPTY)
            fprintf(out, "%*s", width, ttt_name_of(board, cell, numbering).text);
        else
            fprintf(out, "%*c%*s", width / 2 + 1, ttt_mark_char(mark), (width - 1) / 2, "");
        if (cell.column == last.column)
            fputc('\n', out);
    }
}

void ttt_guide_names(const ttt_board *board, ttt_numbering numbering, FILE *out) {
    int place = is_one_square(board) ? 0 : ttt_only_small_board(board);
    if (place >= 0) {
        fputs("Type one of these, then press Enter:\n", out);
        draw_square(board, numbering, (ttt_cell){place / SQUARE * SQUARE, place % SQUARE * SQUARE},
                    out);
    } else {
        fprintf(out, "%s is the top left, and %s is the top right.\n",
                ttt_name_of(board, (ttt_cell){0, 0}, numbering).text,
                ttt_name_of(board, (ttt_cell){0, board->columns - 1}, numbering).text);
    }
}

void ttt_guide_move(const ttt_board *board, ttt_numbering numbering, ttt_cell cell, FILE *out) {
    fprintf(out, "%c played %s", ttt_mark_char(board->cells[cell.row][cell.column]),
            ttt_name_of(board, cell, numbering).text);
    if (is_one_square(board))
        fprintf(out, " (%s)", ttt_place_name(cell.row * SQUARE + cell.column));
    fputs(".\n", out);
}
