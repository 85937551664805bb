/* ttt solve: the exact value of a board, and of each move. */
#include "cli/boards.h"
#include "cli/command.h"
#include "cli/setup.h"
#include "cli/values.h"
#include "common/interrupt.h"
#include "common/json.h"
#include "common/report.h"
#include "common/status_line.h"

static const double default_seconds = 60;

typedef struct {
    ttt_solution solution;
    const ttt_value *moves; /* NULL unless they were asked for */
    bool interrupted, out_of_time;
} answer;

static bool has_unknown(const ttt_board *board, const answer *found) {
    for (int i = 0; found->moves && i < ttt_board_rows(board) * ttt_board_columns(board); i++)
        if (is_move(board, i) && found->moves[i].result == TTT_RESULT_UNKNOWN)
            return true;
    return found->solution.value.result == TTT_RESULT_UNKNOWN;
}

static json_t *plies_json(ttt_value value) {
    return value.plies < 0 ? json_null() : json_integer(value.plies);
}

static json_t *moves_json(const ttt_board *board, const ttt_value *moves) {
    int columns = ttt_board_columns(board);
    json_t *array = json_array();
    for (int i = 0; i < ttt_board_rows(board) * columns; i++) {
        if (!is_move(board, i))
            continue;
        json_array_append_new(array, json_pack("{s:o, s:o, s:o}", "cell",
                                               cell_json((ttt_cell){i / columns, i % columns}),
                                               "result", result_json(moves[i].result), "plies",
                                               plies_json(moves[i])));
    }
    return array;
}

static void print_as_json(const ttt_board *board, const answer *found) {
    const ttt_solution *solution = &found->solution;
    print_json(json_pack("{s:o, s:i, s:o, s:o, s:o, s:o, s:I, s:o*}", "board", board_json(board),
                         "win", ttt_board_win(board), "rules", rules_json(board), "result",
                         result_json(solution->value.result), "plies", plies_json(solution->value),
                         "best", cell_json(solution->best), "nodes", (json_int_t)solution->nodes,
                         "moves", found->moves ? moves_json(board, found->moves) : NULL));
}

static const char *why_unknown(const answer *found) {
    if (found->interrupted)
        return "the search was stopped";
    if (found->out_of_time)
        return "the time ran out; give more with --time";
    return "the board has too many open cells to search, and no shorter proof was found";
}

static void print_verdict(const ttt_board *board, const answer *found, ttt_numbering numbering) {
    ttt_value value = found->solution.value;
    char winner = value.result == TTT_RESULT_X ? 'X' : 'O';
    bool finished = ttt_board_status(board) != TTT_NOT_FINISHED;
    if (value.result == TTT_RESULT_UNKNOWN)
        printf("Unknown: %s.", why_unknown(found));
    else if (value.result == TTT_RESULT_TIE)
        printf(finished ? "It's a tie." : "A tie with best play.");
    else if (value.plies <= 0)
        printf(finished ? "%c has won." : "%c wins with best play.", winner);
    else
        printf("%c wins in %d %s with best play.", winner, value.plies,
               value.plies == 1 ? "ply" : "plies");
    if (found->solution.best.row >= 0) {
        char best[TTT_CELL_TEXT_SIZE];
        ttt_cell_write(board, found->solution.best, numbering, best, sizeof best);
        char mover = ttt_mark_char(ttt_board_turn(board));
        bool just_a_win = value.result != TTT_RESULT_TIE && winner == mover && value.plies < 0;
        printf(" %s move for %c: %s.", just_a_win ? "A winning" : "Best", mover, best);
    }
}

static void print_as_text(const cli_options *options, const ttt_board *board, const answer *found) {
    bool has_moves = found->moves && ttt_board_status(board) == TTT_NOT_FINISHED;
    print_verdict(board, found, options->numbering);
    if (has_moves && is_batch(options))
        list_values(board, found->moves, options->numbering);
    putchar('\n');
    if (has_moves && !is_batch(options))
        draw_values(board, found->moves, options->numbering);
}

static bool watch_search(void *progress, uint64_t nodes) {
    if (status_line_is_due(progress))
        status_line_show(progress, "Solving: %.1f million positions; Ctrl-C stops",
                         (double)nodes / 1e6);
    return was_interrupted();
}

static int solve_board(const cli_options *options, const ttt_board *board, void *solver,
                       ttt_error *error) {
    status_line progress = status_line_start();
    ttt_limits limits = {options->given[OPTION_TIME] ? options->time : default_seconds,
                         options->memory, watch_search, &progress};
    ttt_goal goal = options->given[OPTION_RESULT_ONLY] ? TTT_SOLVE_RESULT : TTT_SOLVE_PLIES;
    ttt_value room[TTT_MAX_CELLS];
    ttt_value *moves = options->given[OPTION_MOVES] ? room : NULL;
    answer found = {.moves = moves};
    catch_interrupts();
    ttt_code code = ttt_solver_solve(solver, board, goal, &limits, &found.solution, moves, error);
    release_interrupts();
    status_line_end(&progress);
    found.interrupted = was_interrupted();
    found.out_of_time = limits.seconds > 0 && status_line_seconds(&progress) >= limits.seconds;
    if (code != TTT_OK)
        return STATUS_FAILED;

    if (options->given[OPTION_JSON])
        print_as_json(board, &found);
    else
        print_as_text(options, board, &found);
    /* Ctrl-C ends a batch too, by leaving it nothing more to read. */
    if (found.interrupted && is_batch(options))
        return freopen("/dev/null", "r", stdin) ? STATUS_UNSOLVED : STATUS_FAILED;
    return has_unknown(board, &found) ? STATUS_UNSOLVED : STATUS_DONE;
}

static int run_solve(const cli_options *options) {
    ttt_error error;
    ttt_solver *solver = ttt_solver_new(&error);
    if (!solver)
        return answer_error(options, NULL, &error);
    int status = answer_boards(options, solve_board, solver);
    ttt_solver_free(solver);
    return status;
}

const cli_command solve_command = {
    .name = "solve",
    .operand = OPTIONAL_BOARD_OPERAND,
    .summary = "give the exact result of a board with best play",
    .description =
        "Gives the result with best play, the number of plies (moves by either player)\n"
        "to the end, and a best move. With no BOARD it solves the empty one, and with -\n"
        "it reads one board a line. The status is 3 if a result is still unknown when\n"
        "the time runs out, Ctrl-C is pressed, or a large board leaves nothing to try.",
    .example = "ttt solve --moves x../.../...",
    .options = {{OPTION_MOVES, NULL},
                {OPTION_RESULT_ONLY, NULL},
                {OPTION_TIME, "time for a board; 0 is no limit (60)"},
                {OPTION_MEMORY, NULL},
                {OPTION_AFTER, NULL},
                {OPTION_LOAD, LOAD_FOR_BOARD_HELP},
                {OPTION_SIZE, NULL},
                {OPTION_WIN, NULL},
                {OPTION_RULES, NULL},
                {OPTION_NUMBERING, NULL},
                {OPTION_JSON, NULL}},
    .run = run_solve,
};
