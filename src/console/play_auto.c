/* The classic `play_auto`: a whole game from a file. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "console/console.h"
#include "session/session.h"

/* Reads the whole file first, so that a fault in it is found before any move is shown. */
static ttt_code open_record(ttt_console *console, FILE *file, ttt_record *record,
                            ttt_error *error) {
    char *bytes = ttt_allocate(TTT_MAX_FILE + 1, 1, error);
    if (!bytes)
        return TTT_ERROR_MEMORY;
    size_t length = fread(bytes, 1, TTT_MAX_FILE + 1, file);
    ttt_code code = TTT_ERROR_IO;
    if (ferror(file))
        ttt_fail(error, code, "%s", strerror(errno));
    else
        code = ttt_session_open(console->session, bytes, length, console->numbering, record, error);
    free(bytes);
    return code;
}

/* Shows a move as if a player had typed it, and plays it. */
static void play_move(ttt_console *console, const ttt_record *record, int index, const char *name) {
    ttt_cell cell = ttt_written_cell(console->board, record->moves[index], record->numbering);
    ttt_console_prompt(console, TTT_TWO_PLAYERS, false);
    fprintf(console->out, "%s\n", ttt_name_of(console->board, cell, console->numbering).text);
    ttt_error reason;
    if (ttt_record_play(record, index, &console->session->game, &reason) == TTT_OK)
        ttt_console_show_board(console);
    else
        ttt_console_refuse(console, TTT_TWO_PLAYERS, name, &reason);
}

static ttt_round out_of_moves(const ttt_console *console, const ttt_record *record) {
    if (record->quits) {
        ttt_console_prompt(console, TTT_TWO_PLAYERS, false);
        fputs("quit\n", console->out);
        return ttt_console_quit(console);
    }
    fprintf(console->out, "The game is not finished: %c is to move.\n",
            ttt_mark_char(ttt_board_turn(console->board)));
    return TTT_ROUND_ONGOING;
}

ttt_round ttt_play_auto(ttt_console *console, FILE *file, const char *name) {
    ttt_record record;
    ttt_error note;
    if (open_record(console, file, &record, &note) != TTT_OK) {
        ttt_console_report(console, name, &note);
        return TTT_ROUND_FAILED;
    }
    if (record.skipped.line > 0)
        ttt_console_report(console, name, &record.skipped);

    ttt_round round = TTT_ROUND_ONGOING;
    int used = 0;
    while (round == TTT_ROUND_ONGOING && used < record.count) {
        play_move(console, &record, used++, name);
        round = ttt_console_result(console, TTT_TWO_PLAYERS);
    }
    if (round == TTT_ROUND_ONGOING)
        round = out_of_moves(console, &record);

    if (ttt_record_has_more(&record, used, &note))
        ttt_console_report(console, name, &note);
    ttt_record_release(&record);
    return ttt_console_flush(console, round);
}
