#include "console/guide.h"

#include <string.h>

#include <ttt/rules.h>

#include "rules/board.h"
#include "rules/places.h"
#include "text/move.h"
#include "text/words.h"

enum { SQUARE = 3, PLACES = SQUARE * SQUARE };

ttt_name_form ttt_name_form_of(const ttt_board *board, ttt_numbering numbering) {
    ttt_name name = ttt_name_of(board, (ttt_cell){0, 0}, numbering);
    if (strchr(name.text, ' '))
        return TTT_NAME_PAIR;
    return ttt_is_digit(name.text[0]) ? TTT_NAME_NUMBER : TTT_NAME_LETTER;
}

const char *ttt_guide_what_to_type(const ttt_board *board, ttt_numbering numbering) {
    static const char *const words[] = {[TTT_NAME_PAIR] = "a row and a column",
                                        [TTT_NAME_NUMBER] = "a cell's number",
                                        [TTT_NAME_LETTER] = "a letter and a number"};
    return words[ttt_name_form_of(board, numbering)];
}

static bool is_one_square(const ttt_board *board) {
    return board->rows == SQUARE && board->columns == SQUARE;
}

/* The place of the small board that holds every legal move, or -1. */
static int only_small_board(const ttt_board *board) {
    int side = ttt_board_small_side(board);
    int only = -1;
    for (int row = 0; row < board->rows && side > 0; row++) {
        for (int column = 0; column < board->columns; column++) {
            int place = row / side * SQUARE + column / side;
            if (ttt_board_can_play(board, (ttt_cell){row, column}, NULL) != TTT_OK)
                continue;
            if (only >= 0 && only != place)
                return -1;
            only = place;
        }
    }
    return only;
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
    int place = is_one_square(board) ? 0 : only_small_board(board);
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
