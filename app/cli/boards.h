/* The positions that a command is asked about: a BOARD, --after MOVES, --load FILE, or else the
 * empty board. For BOARD or MOVES, "-" reads one a line. */
#ifndef CLI_BOARDS_H
#define CLI_BOARDS_H

#include "cli/options.h"

#define LOAD_FOR_BOARD_HELP "in place of BOARD, the last board of this game"

/* Prints the answer for one board and returns an exit status. To answer with an error instead,
 * it fills in `error` and prints nothing. */
typedef int board_fn(const cli_options *options, const ttt_board *board, void *context,
                     ttt_error *error);

/* Whether the boards come one a line, so that each answer should be one line too. */
bool is_batch(const cli_options *options);

/* Calls `answer` for each board, flushing after each. Returns the exit status of them all. */
int answer_boards(const cli_options *options, board_fn *answer, void *context);

#endif
