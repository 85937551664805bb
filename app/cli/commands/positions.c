/* ttt positions: every board that can occur. */
#include "audit/positions.h"

#include <signal.h>

#include "cli/command.h"

/* main reports a failed write. */
static bool print_position(const ttt_board *board, const char *text, void *context) {
    (void)board, (void)context;
    return puts(text) != EOF;
}

static int run_positions(const cli_options *options) {
    if (options->rows * options->columns > AUDIT_MAX_LISTED_CELLS)
        return report_usage("%dx%d has too many positions to list; the limit is %d cells",
                            options->rows, options->columns, AUDIT_MAX_LISTED_CELLS);
    ttt_error error;
    ttt_board *empty = ttt_board_new(options->rows, options->columns, options->win, &error);
    if (!empty)
        return report_error(NULL, &error);
    /* A reader such as head may close the pipe, which is then no error. */
    signal(SIGPIPE, SIG_DFL);
    audit_each_position(empty, options->given[OPTION_UNIQUE], print_position, NULL);
    ttt_board_free(empty);
    return STATUS_DONE;
}

const cli_command positions_command = {
    .name = "positions",
    .operand = NO_OPERAND,
    .summary = "list every board that can occur",
    .description = "Prints every board that a game can reach, one a line, finished ones too, and\n"
                   "those with the fewest marks first. The board may have up to 20 cells.",
    .example = "ttt positions | ttt solve --moves --json -",
    .options = {{OPTION_UNIQUE, NULL}, {OPTION_SIZE, NULL}, {OPTION_WIN, NULL}},
    .run = run_positions,
};
