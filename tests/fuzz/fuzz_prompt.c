/* Moves and commands typed at the prompt: the game ends, and all that it prints is safe. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_case input = case_of(data, size);
    char *output = NULL;
    size_t length = 0;
    FILE *in = fmemopen(input.text, input.length + 1, "r");
    FILE *out = open_memstream(&output, &length);
    ttt_session *session = ttt_session_new(input.rows, input.columns, 0, NULL);
    ttt_session_set_player(session, TTT_O, size % 2 ? TTT_PLAYER_HUMAN : TTT_PLAYER_RANDOM, NULL);
    ttt_session_set_time(session, 0.001, NULL);
    ttt_console *console = ttt_console_new(session, in, out, out, NULL);
    ttt_console_set_numbering(console, input.numbering);
    ttt_console_set_echo(console, true);

    ttt_round round;
    do
        round = ttt_play_round(console);
    while (round == TTT_ROUND_ONGOING);
    require(round != TTT_ROUND_FAILED);
    require(ttt_board_check(ttt_session_board(session), NULL) == TTT_OK);

    ttt_console_free(console);
    ttt_session_free(session);
    fclose(in);
    fclose(out);
    for (char *line = strtok(output, "\n"); line; line = strtok(NULL, "\n"))
        require_safe(line);
    free(output);
    free(input.text);
    return 0;
}
