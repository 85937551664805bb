#include "text/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "text/move_file.h"
#include "text/saved_game.h"

ttt_code ttt_record_read(const char *bytes, size_t length, const ttt_board *board,
                         ttt_numbering numbering, ttt_record *record, ttt_error *error) {
    ttt_error ignored;
    if (!error)
        error = &ignored;
    char *text = ttt_source_decode(bytes, length, error);
    if (!text)
        return error->code;
    /* A move takes a digit and a separator at the least. */
    *record =
        (ttt_record){.numbering = numbering,
                     .moves = ttt_allocate(strlen(text) / 2 + 1, sizeof *record->moves, error)};
    ttt_board_init(&record->board, board->rows, board->columns, board->win, NULL);
    ttt_source source = {ttt_span_of(text), 0};
    ttt_code code = TTT_ERROR_MEMORY;
    if (record->moves)
        code = ttt_is_saved_game(source) ? ttt_saved_game_read(source, record, error)
                                         : ttt_move_file_read(source, record, error);
    free(text);
    if (code != TTT_OK)
        ttt_record_release(record);
    return code;
}

void ttt_record_release(ttt_record *record) {
    free(record->moves);
    record->moves = NULL;
}

ttt_code ttt_record_play(const ttt_record *record, int index, ttt_game *game, ttt_error *error) {
    ttt_written_move move = record->moves[index];
    ttt_code code = ttt_written_check(&game->board, move, record->numbering, error);
    if (code != TTT_OK)
        return code;
    return ttt_game_play(game, ttt_written_cell(&game->board, move, record->numbering), error);
}

bool ttt_record_has_more(const ttt_record *record, int used, ttt_error *note) {
    int left = record->count - used;
    if (left > 0)
        ttt_fail_at(note, record->moves[used].line, TTT_OK,
                    "the game is over, so %d more %s not played", left,
                    left == 1 ? "move was" : "moves were");
    else if (record->after_quit > 0)
        ttt_fail_at(note, record->after_quit, TTT_OK, "what follows quit was not played");
    return left > 0 || record->after_quit > 0;
}
