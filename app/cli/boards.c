#include "cli/boards.h"

#include <limits.h>
#include <string.h>

#include "cli/command.h"
#include "cli/setup.h"
#include "common/report.h"

bool is_batch(const cli_options *options) {
    return options->operand && strcmp(options->operand, "-") == 0;
}

static ttt_board *read_board(const cli_options *options, const char *text, ttt_error *error) {
    bool sized = options->given[OPTION_SIZE];
    ttt_board *board = ttt_board_read(text, sized ? options->rows : 0, sized ? options->columns : 0,
                                      options->win, error);
    if (board && ttt_board_set_rules(board, options->rules, error) != TTT_OK) {
        size_t length = strlen(error->message);
        snprintf(error->message + length, sizeof error->message - length,
                 "; give the moves with --after");
        ttt_board_free(board);
        return NULL;
    }
    return board;
}

/* `text` is NULL for the empty board. */
static int answer_board(const cli_options *options, const char *text, board_fn *answer,
                        void *context, ttt_error *error) {
    ttt_board *board = text ? read_board(options, text, error) : new_board(options, error);
    int status = board ? answer(options, board, context, error) : STATUS_FAILED;
    ttt_board_free(board);
    return status;
}

static int answer_batch(const cli_options *options, board_fn *answer, void *context) {
    static char line[TTT_MAX_LINE + 1];
    int worst = STATUS_DONE;
    /* main reports a failed write. */
    for (int number = 1; fflush(stdout) == 0; number += number < INT_MAX) {
        ttt_error error = {.code = TTT_OK};
        ttt_code read = ttt_read_line(stdin, line, &error);
        if (read == TTT_ERROR_END)
            break;
        int status = read == TTT_OK ? answer_board(options, line, answer, context, &error) : 0;
        if (error.code != TTT_OK) {
            error.line = number;
            if (!options->given[OPTION_JSON])
                puts("error");
            status = answer_error(options, "-", &error);
        }
        if (worst != STATUS_FAILED && status != STATUS_DONE)
            worst = status;
        if (read == TTT_ERROR_IO)
            break;
    }
    return worst;
}

int answer_boards(const cli_options *options, board_fn *answer, void *context) {
    if (is_batch(options))
        return answer_batch(options, answer, context);
    ttt_error error = {.code = TTT_OK};
    int status = answer_board(options, options->operand, answer, context, &error);
    return error.code == TTT_OK ? status : answer_error(options, NULL, &error);
}
