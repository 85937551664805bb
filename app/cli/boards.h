/* The BOARD operand: one board, none for the empty one, or "-" for one a line. */
#ifndef CLI_BOARDS_H
#define CLI_BOARDS_H

#include "cli/options.h"

/* Prints the answer for one board and returns an exit status. To answer with an error instead,
 * it fills in `error` and prints nothing. */
typedef int board_fn(const cli_options *options, const ttt_board *board, void *context,
                     ttt_error *error);

/* Whether the boards come one a line, so that each answer should be one line too. */
bool is_batch(const cli_options *options);

/* Calls `answer` for each board, flushing after each. Returns the exit status of them all. */
int answer_boards(const cli_options *options, board_fn *answer, void *context);

#endif
