#include "cli/values.h"

#include <string.h>

typedef struct {
    char text[16];
} label;

bool is_move(const ttt_board *board, int index) {
    int columns = ttt_board_columns(board);
    return ttt_board_can_play(board, (ttt_cell){index / columns, index % columns}, NULL) == TTT_OK;
}

static label value_label(const ttt_board *board, ttt_value value) {
    label shown = {"?"};
    if (value.result == TTT_RESULT_TIE)
        shown.text[0] = 'T';
    else if (value.result != TTT_RESULT_UNKNOWN)
        shown.text[0] =
            (value.result == TTT_RESULT_X) == (ttt_board_turn(board) == TTT_X) ? 'W' : 'L';
    if (value.plies >= 0)
        snprintf(shown.text + 1, sizeof shown.text - 1, "%d", value.plies);
    return shown;
}

static label cell_label(const ttt_board *board, const ttt_value *moves, int index) {
    int columns = ttt_board_columns(board);
    ttt_mark mark = ttt_board_at(board, index / columns, index % columns);
    return is_move(board, index) ? value_label(board, moves[index])
                                 : (label){{ttt_mark_char(mark)}};
}

static int widest_label(const ttt_board *board, const ttt_value *moves) {
    size_t width = 2;
    for (int i = 0; i < ttt_board_rows(board) * ttt_board_columns(board); i++) {
        label shown = cell_label(board, moves, i);
        if (strlen(shown.text) > width)
            width = strlen(shown.text);
    }
    return (int)width;
}

/* A label for each move would then say no more than one sentence does. */
static bool all_lose_on_a_big_board(const ttt_board *board, const ttt_value *moves) {
    enum { MOST_LABELLED = 9 };
    int cells = ttt_board_rows(board) * ttt_board_columns(board);
    for (int i = 0; i < cells; i++)
        if (is_move(board, i) && value_label(board, moves[i]).text[0] != 'L')
            return false;
    return cells > MOST_LABELLED;
}

/* When cells have one number each, a row shows that of its first cell, and a column what to add. */
void draw_values(const ttt_board *board, const ttt_value *moves, ttt_numbering numbering) {
    if (all_lose_on_a_big_board(board, moves)) {
        printf("Every move loses for %c.\n", ttt_mark_char(ttt_board_turn(board)));
        return;
    }
    int columns = ttt_board_columns(board);
    int width = widest_label(board, moves) + 1;
    char edge[TTT_CELL_TEXT_SIZE];
    printf("   ");
    for (int column = 0; column < columns; column++) {
        if (ttt_column_write(column, numbering, edge, sizeof edge) == 0)
            snprintf(edge, sizeof edge, "%+d", column);
        printf(" %*s", width, edge);
    }
    for (int row = 0; row < ttt_board_rows(board); row++) {
        ttt_row_write(board, row, numbering, edge, sizeof edge);
        printf("\n%3s", edge);
        for (int column = 0; column < columns; column++) {
            label shown = cell_label(board, moves, row * columns + column);
            printf("%c%*s", column == 0 ? ' ' : '|', width, shown.text);
        }
    }
    printf("\nFor %c: W wins and L loses, in that many plies; T ties; ? is unknown.\n",
           ttt_mark_char(ttt_board_turn(board)));
}

void list_values(const ttt_board *board, const ttt_value *moves, ttt_numbering numbering) {
    if (all_lose_on_a_big_board(board, moves)) {
        printf(" Every move loses.");
        return;
    }
    int columns = ttt_board_columns(board);
    const char *lead = " Moves: ";
    for (int i = 0; i < ttt_board_rows(board) * columns; i++) {
        if (!is_move(board, i))
            continue;
        char name[TTT_CELL_TEXT_SIZE];
        ttt_cell_write(board, (ttt_cell){i / columns, i % columns}, numbering, name, sizeof name);
        label shown = value_label(board, moves[i]);
        printf("%s%s %s", lead, name, shown.text);
        lead = ", ";
    }
    putchar('.');
}
