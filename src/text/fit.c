#include "text/fit.h"

#include <string.h>

#include "base/writer.h"
#include "text/move_file.h"

/* The index of the first move that is off `board`, or -1. */
static int first_off(const ttt_record *record, const ttt_board *board) {
    for (int i = 0; i < record->count; i++)
        if (!ttt_board_contains(board,
                                ttt_written_cell(board, record->moves[i], record->numbering)))
            return i;
    return -1;
}

static int larger_side(const ttt_record *record) {
    ttt_board larger = record->board;
    if (ttt_rules_side(larger.rules) > 0)
        return 0;
    for (int side = TTT_MIN_SIDE; side <= TTT_MAX_SIDE; side++) {
        larger.rows = larger.columns = side;
        if (first_off(record, &larger) < 0)
            return side;
    }
    return 0;
}

typedef struct {
    int played, refused;
} tally;

static tally try_moves(const ttt_record *record) {
    ttt_game game = {.board = record->board};
    tally count = {0};
    for (int i = 0; i < record->count && game.board.status == TTT_NOT_FINISHED; i++)
        ++*(ttt_record_play(record, i, &game, NULL) == TTT_OK ? &count.played : &count.refused);
    return count;
}

/* Lines of two numbers are rows and columns, even if each number could be a cell's. */
static bool has_pairs(const ttt_record *record) {
    const ttt_written_move *moves = record->moves;
    return record->count >= 2 && moves[0].line == moves[1].line &&
           (record->count == 2 || moves[2].line != moves[0].line);
}

/* `damaged` says that the file could not even be read in the numbering chosen. */
static bool fits(ttt_source source, ttt_numbering numbering, bool damaged, ttt_record *record) {
    if (ttt_move_file_read(source, numbering, record, NULL) != TTT_OK)
        return false;
    if (numbering == TTT_NUMBERING_LETTERS) /* nothing else reads as these, on any board */
        return true;
    if (first_off(record, &record->board) >= 0)
        return false;
    if (ttt_is_paired(numbering))
        return true;
    /* Rows and columns with one missing also read as cells, but as the same few over and over. */
    tally count = try_moves(record);
    return !has_pairs(record) && (!damaged || 3 * count.refused <= count.played);
}

/* Says what is wrong with the file in the numbering chosen, and names each that it fits. */
static ttt_code name_numberings(ttt_source source, ttt_numbering chosen, const ttt_error *fault,
                                ttt_record *record, ttt_error *error) {
    static const char *const gists[] = {[TTT_NUMBERING_ZERO] = "rows from 0",
                                        [TTT_NUMBERING_ONE] = "rows from 1",
                                        [TTT_NUMBERING_CELLS] = "cells from 1",
                                        [TTT_NUMBERING_INDEX] = "cells from 0",
                                        [TTT_NUMBERING_LETTERS] = "such as b2"};
    char advice[sizeof error->message];
    ttt_writer out = ttt_writer_on(advice, sizeof advice);
    for (ttt_numbering other = 0; ttt_numbering_name(other); other++)
        if (other != chosen && fits(source, other, fault->code == TTT_ERROR_SYNTAX, record))
            ttt_write(&out, "%s --numbering %s (%s)", out.length > 0 ? " or" : "; the moves fit",
                      ttt_numbering_name(other), gists[other]);
    if (out.length == 0)
        return TTT_OK;
    char cause[sizeof error->message];
    ttt_escape(fault->message, strlen(fault->message), cause, sizeof cause - out.length);
    return ttt_fail_at(error, fault->line, TTT_ERROR_NUMBERING, "%s%s", cause, advice);
}

static ttt_code read_with_size(ttt_source source, ttt_numbering numbering, ttt_record *record,
                               ttt_error *error) {
    ttt_code code = ttt_move_file_read(source, numbering, record, error);
    if (code == TTT_OK && first_off(record, &record->board) >= 0)
        record->larger_side = larger_side(record);
    return code;
}

/* Why one of the moves is refused on the empty board. */
static ttt_code refusal(const ttt_record *record, int index, ttt_error *why) {
    return ttt_record_play(record, index, &(ttt_game){.board = record->board}, why);
}

ttt_code ttt_fit_move_file(ttt_source source, ttt_record *record, ttt_error *error) {
    ttt_numbering chosen = record->numbering;
    ttt_error fault;
    ttt_code code = read_with_size(source, chosen, record, &fault);
    int off = code == TTT_OK ? first_off(record, &record->board) : -1;
    if (off >= 0) {
        record->moves[off].player = TTT_EMPTY;
        code = refusal(record, off, &fault);
    }
    if (code != TTT_OK) {
        if (name_numberings(source, chosen, &fault, record, error) != TTT_OK)
            return TTT_ERROR_NUMBERING;
        code = read_with_size(source, chosen, record, error);
    }
    if (code != TTT_OK || try_moves(record).played > 0)
        return code;
    code = refusal(record, 0, &fault);
    return ttt_fail_at(error, fault.line, code, "no move can be played: %s", fault.message);
}
