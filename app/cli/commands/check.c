/* ttt check: the state of a board. */
#include "cli/boards.h"
#include "cli/command.h"
#include "common/json.h"

static void describe(const ttt_board *board, ttt_numbering numbering, char *text, size_t size) {
    ttt_cell line[TTT_MAX_SIDE];
    int length = ttt_board_winning_line(board, line);
    if (length > 0) {
        char from[TTT_CELL_TEXT_SIZE];
        char to[TTT_CELL_TEXT_SIZE];
        ttt_cell_write(board, line[0], numbering, from, sizeof from);
        ttt_cell_write(board, line[length - 1], numbering, to, sizeof to);
        char winner = (char)ttt_board_status(board);
        const char *how = "with the line";
        if (ttt_board_small_side(board) > 0)
            how = "with the line of small boards";
        else if (ttt_mark_char(ttt_board_at(board, line[0].row, line[0].column)) != winner)
            how = "as the other player made the line";
        snprintf(text, size, "%c has won, %s from %s to %s.", winner, how, from, to);
    } else if (ttt_board_is_tie(board)) {
        snprintf(text, size, "It's a tie.");
    } else {
        snprintf(text, size, "Not finished: %c is to move.", ttt_mark_char(ttt_board_turn(board)));
    }
}

static json_t *legal_json(const ttt_board *board) {
    json_t *cells = json_array();
    for (int row = 0; row < ttt_board_rows(board); row++)
        for (int column = 0; column < ttt_board_columns(board); column++)
            if (ttt_board_can_play(board, (ttt_cell){row, column}, NULL) == TTT_OK)
                json_array_append_new(cells, cell_json((ttt_cell){row, column}));
    return cells;
}

static int check_board(const cli_options *options, const ttt_board *board, void *context,
                       ttt_error *error) {
    (void)context;
    (void)error; /* here an impossible board is an answer */
    ttt_error why;
    bool possible = ttt_board_check(board, &why) == TTT_OK;
    char text[sizeof why.message + 16];
    if (possible)
        describe(board, options->numbering, text, sizeof text);
    else
        snprintf(text, sizeof text, "Impossible: %s.", why.message);

    if (options->given[OPTION_JSON]) {
        ttt_status status = ttt_board_status(board);
        bool ongoing = possible && status == TTT_NOT_FINISHED;
        ttt_cell line[TTT_MAX_SIDE];
        int length = possible ? ttt_board_winning_line(board, line) : 0;
        print_json(json_pack("{s:o, s:i, s:o, s:o, s:o, s:o, s:o, s:s}", "board", board_json(board),
                             "win", ttt_board_win(board), "rules", rules_json(board), "status",
                             possible ? status_json(status) : json_string("impossible"), "turn",
                             mark_json(ongoing ? ttt_board_turn(board) : TTT_EMPTY), "winning_line",
                             cells_json(line, length), "legal",
                             possible ? legal_json(board) : json_array(), "text", text));
    } else {
        puts(text);
    }
    return possible ? STATUS_DONE : STATUS_FAILED;
}

static int run_check(const cli_options *options) {
    return answer_boards(options, check_board, NULL);
}

const cli_command check_command = {
    .name = "check",
    .operand = BOARD_OPERAND,
    .summary = "say who has won on a board, or why it cannot occur",
    .description =
        "Says who has won on a board, or whose turn it is, or why no game can reach it.\n"
        "With - for BOARD, it reads one board a line and answers each at once.",
    .example = "ttt check xoo/.x./..x",
    .options = {{OPTION_AFTER, NULL},
                {OPTION_LOAD, LOAD_FOR_BOARD_HELP},
                {OPTION_SIZE, "the board's size, where BOARD does not show it"},
                {OPTION_WIN, NULL},
                {OPTION_RULES, NULL},
                {OPTION_NUMBERING, NULL},
                {OPTION_JSON, NULL}},
    .run = run_check,
};
