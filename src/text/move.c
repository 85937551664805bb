#include "text/move.h"

#include <stdlib.h>

#include "base/error.h"
#include "text/tokens.h"

bool ttt_may_run_together(const ttt_board *board, ttt_numbering numbering) {
    int longest = 10 - ttt_first_number(numbering);
    return ttt_is_paired(numbering) && board->rows <= longest && board->columns <= longest;
}

ttt_cell ttt_written_cell(const ttt_board *board, ttt_written_move move, ttt_numbering numbering) {
    int base = ttt_first_number(numbering);
    /* A cell number below the first gives a negative row or column, as it should. */
    if (ttt_is_one_number(numbering))
        return (ttt_cell){(move.first - base) / board->columns,
                          (move.first - base) % board->columns};
    return (ttt_cell){numbering == TTT_NUMBERING_LETTERS ? board->rows - move.first
                                                         : move.first - base,
                      move.second - base};
}

static ttt_code off_board(const char *what, int number, int base, int count, ttt_error *error) {
    if (abs(number) == TTT_HUGE_NUMBER)
        return ttt_fail(error, TTT_ERROR_OFF_BOARD, "that %s is off the board (%ss are %d to %d)",
                        what, what, base, base + count - 1);
    return ttt_fail(error, TTT_ERROR_OFF_BOARD, "%s %d is off the board (%ss are %d to %d)", what,
                    number, what, base, base + count - 1);
}

static ttt_code check_move(const ttt_board *board, ttt_written_move move, ttt_numbering numbering,
                           ttt_error *error) {
    if (ttt_board_check_unfinished(board, error) != TTT_OK)
        return TTT_ERROR_FINISHED;
    ttt_mark turn = ttt_board_turn(board);
    if (move.player == ttt_opponent(turn))
        return ttt_fail(error, TTT_ERROR_TURN, "it is %c's turn, not %c's", ttt_mark_char(turn),
                        ttt_mark_char(move.player));
    int base = ttt_first_number(numbering);
    ttt_cell cell = ttt_written_cell(board, move, numbering);
    if (!ttt_board_contains(board, cell)) {
        if (ttt_is_one_number(numbering))
            return off_board("cell", move.first, base, board->rows * board->columns, error);
        if (cell.row < 0 || cell.row >= board->rows)
            return off_board("row", move.first, base, board->rows, error);
        if (numbering == TTT_NUMBERING_LETTERS)
            return ttt_fail(error, TTT_ERROR_OFF_BOARD,
                            "column %s is off the board (columns are a to %s)",
                            ttt_column_name(cell.column, numbering).text,
                            ttt_column_name(board->columns - 1, numbering).text);
        return off_board("column", move.second, base, board->columns, error);
    }
    ttt_mark mark = board->cells[cell.row][cell.column];
    if (mark != TTT_EMPTY)
        return ttt_fail(error, TTT_ERROR_TAKEN, "%s is taken by %c",
                        ttt_name_of(board, cell, numbering).text, ttt_mark_char(mark));
    return ttt_board_can_play(board, cell, error);
}

ttt_code ttt_written_check(const ttt_board *board, ttt_written_move move, ttt_numbering numbering,
                           ttt_error *error) {
    return ttt_blame_line(error, check_move(board, move, numbering, error), move.line);
}

/* Reads a line that should hold exactly one move. */
static bool parse_move(const ttt_board *board, ttt_span rest, ttt_numbering numbering,
                       ttt_written_move *move) {
    bool lettered = numbering == TTT_NUMBERING_LETTERS;
    ttt_token first = ttt_token_next(&rest, lettered);
    if (first.kind == TTT_TOKEN_PLAYER) {
        move->player = first.player;
        first = ttt_token_next(&rest, lettered);
    }
    if (first.kind != (lettered ? TTT_TOKEN_CELL : TTT_TOKEN_NUMBER))
        return false;
    ttt_token second = ttt_token_next(&rest, lettered);
    move->first = first.number;
    move->second = first.letter;
    if (!ttt_is_paired(numbering))
        return second.kind == TTT_TOKEN_END;
    if (second.kind == TTT_TOKEN_END) {
        move->first = first.number / 10;
        move->second = first.number % 10;
        return first.two_digits && ttt_may_run_together(board, numbering);
    }
    move->second = second.number;
    return second.kind == TTT_TOKEN_NUMBER && ttt_token_next(&rest, false).kind == TTT_TOKEN_END;
}

ttt_code ttt_move_read(const ttt_board *board, const char *text, ttt_numbering numbering,
                       ttt_cell *cell, ttt_error *error) {
    ttt_span line = ttt_span_trim(ttt_span_of(text), " \t\r\n");
    ttt_written_move move = {0};
    if (!parse_move(board, line, numbering, &move)) {
        ttt_cell centre = {board->rows / 2, board->columns / 2};
        return ttt_fail(error, TTT_ERROR_SYNTAX, "\"%s\" is not a move; type %s, such as %s",
                        ttt_span_quote(line).text, ttt_numbering_text(numbering),
                        ttt_name_of(board, centre, numbering).text);
    }
    ttt_code code = ttt_written_check(board, move, numbering, error);
    if (code == TTT_OK)
        *cell = ttt_written_cell(board, move, numbering);
    return code;
}
