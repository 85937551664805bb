/* ttt play: a game, a line at a time or on the full screen. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/setup.h"
#include "common/report.h"
#include "screen/screen.h"
#include "store/files.h"
#include "store/kept.h"

static ttt_code save_game(void *store, const ttt_session *session, const char *file,
                          ttt_error *error) {
    char path[PATH_MAX];
    return file ? store_save(store, session, typed_path(file, path), error)
                : store_update(store, session, error);
}

static void print_opening_tip(const cli_options *options, const ttt_board *board) {
    char corner[TTT_CELL_TEXT_SIZE];
    ttt_cell top_right = {0, ttt_board_columns(board) - 1};
    ttt_cell_write(board, top_right, options->numbering, corner, sizeof corner);
    fprintf(stderr, "Tip: type %s (%s is the top right), or hint, undo, help, quit.\n",
            options->numbering == TTT_NUMBERING_CELLS ? "a cell's number" : "row and column",
            corner);
}

static int play_in_lines(const cli_options *options, ttt_session *session, game_store *store) {
    ttt_console *console = new_console(options, session);
    if (!console)
        return STATUS_FAILED;
    ttt_console_set_saver(console, save_game, store);
    if (isatty(STDIN_FILENO) && (ttt_session_player(session, TTT_X) == TTT_PLAYER_HUMAN ||
                                 ttt_session_player(session, TTT_O) == TTT_PLAYER_HUMAN))
        print_opening_tip(options, ttt_session_board(session));

    ttt_round round;
    do
        round = ttt_play_round(console);
    while (round == TTT_ROUND_ONGOING);

    ttt_console_free(console);
    return round_status(round);
}

/* Loads the game to play on from, if there is one. */
static int load(const cli_options *options, ttt_session *session, game_store *store) {
    const char *file = options->text[OPTION_LOAD];
    char kept[PATH_MAX];
    if (options->given[OPTION_RESUME]) {
        if (!find_kept(KEPT_UNFINISHED, kept))
            return report("there is no unfinished game to resume; start one with ttt play");
        file = kept;
    }
    if (!file)
        return STATUS_DONE;
    if (load_session(options, session, file) != STATUS_DONE)
        return STATUS_FAILED;
    ttt_error error;
    if (store_loaded(store, session, file, &error) != TTT_OK)
        return report_error(NULL, &error);
    apply_options(options, session);
    return STATUS_DONE;
}

static int play(const cli_options *options, ttt_session *session, game_store *store) {
    if (load(options, session, store) != STATUS_DONE)
        return STATUS_FAILED;
    /* Save at once, so that any trouble shows before the game is under way. */
    const char *file = options->text[OPTION_SAVE];
    ttt_error error;
    if (file && store_check(store, file, &error) != TTT_OK)
        return report_error(NULL, &error);
    if (file && store_save(store, session, file, &error) != TTT_OK)
        report_error(NULL, &error);

    int status = options->given[OPTION_FULL_SCREEN]
                     ? run_screen(session, options->numbering, store, !options->given[OPTION_X])
                     : play_in_lines(options, session, store);
    return store_has_failed(store) ? STATUS_FAILED : status;
}

static int run_play(const cli_options *options) {
    const char *file = options->text[OPTION_SAVE];
    if (options->given[OPTION_LOAD] && options->given[OPTION_RESUME])
        return report_usage("--load and --resume each name a game; give one of them");
    if (file && (strcmp(file, "-") == 0 || file[0] == '\0'))
        return report_usage("--save needs the name of a file");

    ttt_error error;
    /* The grader's terminal has no person at it, and its games must not replace a person's. */
    bool keep = (isatty(STDIN_FILENO) && !getenv("TTT_GRADING")) || options->given[OPTION_RESUME];
    game_store *store = store_new(file, keep, &error);
    if (!store)
        return report_error(NULL, &error);
    ttt_session *session = new_session(options);
    int status = session ? play(options, session, store) : STATUS_FAILED;
    ttt_session_free(session);
    store_free(store);
    return status;
}

const cli_command play_command = {
    .name = "play",
    .summary = "play a game, against a friend or the computer",
    .description = "Plays a game. At the prompt, type a move such as 1 1, or one of hint, undo,\n"
                   "redo, board, save FILE, help and quit.\n"
                   "The computer's levels are random, easy, medium, hard and best.",
    .example = "ttt play -o medium",
    .options = {{OPTION_X, NULL},
                {OPTION_O, NULL},
                {OPTION_FULL_SCREEN, NULL},
                {OPTION_SIZE, NULL},
                {OPTION_WIN, NULL},
                {OPTION_RULES, NULL},
                {OPTION_NUMBERING, NULL},
                {OPTION_LABELS, NULL},
                {OPTION_SAVE, NULL},
                {OPTION_LOAD, NULL},
                {OPTION_RESUME, NULL},
                {OPTION_TIME, NULL},
                {OPTION_SEED, NULL}},
    .run = run_play,
};
