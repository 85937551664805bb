/* A board that is read can be written and drawn, and reads back the same. */
#include "fuzz.h"

static void require_reads_as(const char *text, const char *expected) {
    ttt_board *board = ttt_board_read(text, 0, 0, 0, NULL);
    require(board != NULL);
    char written[TTT_TEXT_SIZE];
    ttt_board_write(board, written, sizeof written);
    require(strcmp(written, expected) == 0);
    ttt_board_free(board);
}

static void try_size(const fuzz_case *input, int rows, int columns) {
    ttt_error error;
    ttt_board *board = ttt_board_read(input->text, rows, columns, 0, &error);
    if (!board || ttt_board_check(board, &error) != TTT_OK)
        require_safe(error.message);
    if (!board)
        return;
    char written[TTT_TEXT_SIZE];
    char drawn[TTT_TEXT_SIZE];
    ttt_board_write(board, written, sizeof written);
    require(ttt_board_draw(board, input->numbering, rows > 0, drawn, sizeof drawn) < sizeof drawn);
    require_reads_as(written, written);
    require_reads_as(drawn, written);
    ttt_board_free(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_case input = case_of(data, size);
    try_size(&input, 0, 0);
    try_size(&input, input.rows, input.columns);
    free(input.text);
    return 0;
}
