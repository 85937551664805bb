/* A whole game from a file of moves: ./auto_mode x-wins.txt */
#include <ttt/ttt.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: auto_mode FILE\n", stderr);
        return 2;
    }
    FILE *file = fopen(argv[1], "rb");
    if (!file) {
        perror(argv[1]);
        return 1;
    }
    ttt_error error;
    ttt_session *session = ttt_session_new(3, 3, 3, &error);
    ttt_console *console = session ? ttt_console_new(session, stdin, stdout, stderr, &error) : NULL;

    ttt_round round = TTT_ROUND_FAILED;
    if (console)
        round = ttt_play_auto(console, file, argv[1]);
    else
        fprintf(stderr, "%s\n", error.message);

    ttt_console_free(console);
    ttt_session_free(session);
    fclose(file);
    return round == TTT_ROUND_FAILED;
}
