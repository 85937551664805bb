#include "text/game_file.h"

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
    record->board = ttt_board_emptied(board);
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
