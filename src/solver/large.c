#include "solver/large.h"

#include "patterns/open_lines.h"
#include "solver/potential.h"
#include "solver/vct.h"

/* The nodes for each question about a near win. */
enum { NEAR_EFFORT = 1 << 16 };

static const ttt_solution unsolved = {{TTT_RESULT_UNKNOWN, -1}, {-1, -1}, 0};

static ttt_cell cell_at(const ttt_board *board, int index) {
    return (ttt_cell){index / board->columns, index % board->columns};
}

static bool is_free(const ttt_board *board, int index) {
    return board->cells[index / board->columns][index % board->columns] == TTT_EMPTY;
}

static int64_t potential_of(int marks, int need) {
    (void)marks;
    return ttt_line_weight(need);
}

/* The free cell that takes most from the waiter's potential. */
static int heaviest_cell(const ttt_board *board, const ttt_open_lines *waiter) {
    int best = -1;
    for (int cell = 0; cell < board->rows * board->columns; cell++)
        if (is_free(board, cell) && (best < 0 || waiter->weight[cell] > waiter->weight[best]))
            best = cell;
    return best;
}

/* Proves a tie if the bound in potential.h holds for the mover now, and for the waiter after the
 * mover's best block. */
static bool find_tie(const ttt_board *board, ttt_solution *solution) {
    ttt_open_lines waiter;
    ttt_open_lines_score(board, ttt_opponent(ttt_board_turn(board)), potential_of, &waiter);
    ttt_open_lines mover;
    ttt_open_lines_score(board, ttt_board_turn(board), potential_of, &mover);
    int block = heaviest_cell(board, &waiter);
    if (!ttt_potential_is_safe(mover.total) ||
        !ttt_potential_is_safe(waiter.total - waiter.weight[block]))
        return false;
    *solution = (ttt_solution){{TTT_RESULT_TIE, -1}, cell_at(board, block), 0};
    return true;
}

/* A win within a few moves uses only the lines that need that few marks, and those may fit the
 * prover. Looks one move further each time while they do, and counts in `safe_plies` the plies
 * within which nobody wins. A loser's best move is the one that held the time before. */
static ttt_code find_near_win(const ttt_job *job, const ttt_board *board, ttt_solution *solution,
                              int *safe_plies) {
    ttt_cell holding = {-1, -1};
    for (int plies = 1; plies < 2 * board->win; *safe_plies = plies++) {
        ttt_question question = {.attacker = plies % 2 ? TTT_MOVER : TTT_WAITER,
                                 .moves = (plies + 1) / 2,
                                 .effort = NEAR_EFFORT};
        bool fits = true;
        ttt_code code = TTT_OK;
        if (question.attacker == TTT_MOVER)
            code =
                ttt_prover_load(job->prover, board, question.moves, job->budget, &fits, job->error);
        if (code != TTT_OK || !fits)
            return code;
        ttt_bits move = 0;
        ttt_outcome outcome = ttt_prover_ask(job->prover, &question, job->budget, &move).outcome;
        if (outcome == TTT_UNDECIDED)
            break;
        bool mover_succeeds = (outcome == TTT_ATTACKER_WINS) == (question.attacker == TTT_MOVER);
        if (!mover_succeeds || !move)
            move = ttt_prover_natural_move(job->prover);
        ttt_cell cell = ttt_prover_cell(job->prover, board, move);
        if (outcome == TTT_ATTACKER_WINS) {
            ttt_mark turn = ttt_board_turn(board);
            solution->value =
                (ttt_value){ttt_win_for(mover_succeeds ? turn : ttt_opponent(turn)), plies};
            solution->best = mover_succeeds || holding.row < 0 ? cell : holding;
            break;
        }
        if (question.attacker == TTT_WAITER)
            holding = cell;
    }
    return TTT_OK;
}

/* One way for the mover to win bounds the plies from above. They are exact if no fewer will do. */
static int if_fewest(int plies, int safe_plies) {
    return plies <= safe_plies + 2 ? plies : -1;
}

static ttt_code find_threats(const ttt_job *job, const ttt_board *board, int safe_plies,
                             ttt_solution *solution) {
    ttt_prover_release(job->prover,
                       job->budget); /* so that all the memory is the threat search's */
    ttt_forced_win win = {0};
    ttt_code code = ttt_vct_find_win(board, job->budget, &win, job->error);
    if (code == TTT_OK && win.found) {
        int plies = if_fewest(win.plies, safe_plies);
        *solution = (ttt_solution){{ttt_win_for(ttt_board_turn(board)), plies}, win.first, 0};
    }
    return code;
}

/* Everything that can be proved without going through the moves one by one. */
static ttt_code examine(const ttt_job *job, const ttt_board *board, ttt_solution *solution,
                        int *safe_plies) {
    if (find_tie(board, solution))
        return TTT_OK;
    ttt_code code = find_near_win(job, board, solution, safe_plies);
    if (code != TTT_OK || solution->value.result != TTT_RESULT_UNKNOWN || job->budget->spent)
        return code;
    return find_threats(job, board, *safe_plies, solution);
}

static ttt_code examine_moves(const ttt_job *job, const ttt_board *board, int safe_plies,
                              ttt_solution *solution, ttt_value *moves);

typedef struct {
    int shares;      /* it gets one of so many of the time that is left */
    bool with_moves; /* whether to go through the moves if all else fails */
    int safe_plies;  /* afterwards, as find_near_win counts them */
} attempt;

/* Solves a board if it fits the prover, and otherwise examines it. */
static ttt_code make_attempt(const ttt_job *job, const ttt_board *board, attempt *how,
                             ttt_solution *solution) {
    *solution = unsolved;
    if (ttt_budget_poll(job->budget))
        return TTT_OK;
    ttt_budget budget =
        ttt_budget_part(job->budget, ttt_budget_seconds_left(job->budget) / how->shares);
    ttt_job part = {job->prover, job->goal, &budget, job->error};
    bool fits = false;
    ttt_code code = ttt_prover_load(job->prover, board, TTT_FOREVER, &budget, &fits, job->error);
    if (code == TTT_OK && fits)
        ttt_exact_solve(&part, board, solution, NULL);
    else if (code == TTT_OK)
        code = examine(&part, board, solution, &how->safe_plies);
    if (code == TTT_OK && how->with_moves && solution->value.result == TTT_RESULT_UNKNOWN)
        code = examine_moves(&part, board, how->safe_plies, solution, NULL);
    job->budget->nodes += budget.nodes;
    return code;
}

static ttt_code value_of_move(const ttt_job *job, const ttt_board *board, int cell, attempt how,
                              ttt_value *value) {
    ttt_board after = *board;
    ttt_code code = ttt_board_play(&after, cell_at(board, cell), job->error);
    ttt_solution reply = {.value = {ttt_win_for(ttt_board_turn(board)), 0}};
    if (code == TTT_OK && after.status == TTT_NOT_FINISHED)
        code = make_attempt(job, &after, &how, &reply);
    *value = reply.value;
    value->plies += value->plies >= 0;
    return code;
}

/* Orders moves for the player who makes them: a win, a tie, a loss; an unknown comes above a loss.
 * Proved plies only choose among equal results. */
static int merit(ttt_value value, ttt_result win) {
    int plies = value.plies < 0 ? TTT_MAX_CELLS + 1 : value.plies;
    if (value.result == win)
        return 4 * TTT_MAX_CELLS - plies;
    if (value.result == TTT_RESULT_TIE || value.result == TTT_RESULT_UNKNOWN)
        return 2 * TTT_MAX_CELLS + (value.result == TTT_RESULT_UNKNOWN);
    return plies;
}

/* Goes through the moves, the best block first, and draws from them what `solution` lacks. Unless
 * their values are wanted, it stops at the first that is unknown or wins. */
static ttt_code examine_moves(const ttt_job *job, const ttt_board *board, int safe_plies,
                              ttt_solution *solution, ttt_value *moves) {
    ttt_open_lines waiter;
    ttt_open_lines_score(board, ttt_opponent(ttt_board_turn(board)), potential_of, &waiter);
    int cells = board->rows * board->columns;
    int first = heaviest_cell(board, &waiter);
    int left = cells - board->ply;
    ttt_result win = ttt_win_for(ttt_board_turn(board));
    ttt_solution best = unsolved;
    for (int i = 0; i < cells; i++) {
        int cell = (first + i) % cells;
        if (!is_free(board, cell))
            continue;
        ttt_value value;
        attempt how = {.shares = moves ? left-- : 1, .with_moves = moves != NULL};
        ttt_code code = value_of_move(job, board, cell, how, &value);
        if (code != TTT_OK)
            return code;
        if (i == 0 || merit(value, win) > merit(best.value, win))
            best = (ttt_solution){value, cell_at(board, cell), 0};
        if (moves)
            moves[cell] = value;
        else if (value.result == win || value.result == TTT_RESULT_UNKNOWN)
            break;
    }
    bool improves = solution->value.result == TTT_RESULT_UNKNOWN ||
                    (solution->value.plies < 0 && best.value.plies >= 0);
    if (best.value.result == win)
        best.value.plies = if_fewest(best.value.plies, safe_plies);
    if (improves && best.value.result != TTT_RESULT_UNKNOWN)
        *solution = best;
    return TTT_OK;
}

/* No move is better than the board, and the best move is as good. */
static void inherit(const ttt_board *board, const ttt_solution *solution, ttt_value *moves) {
    ttt_result loss = ttt_win_for(ttt_opponent(ttt_board_turn(board)));
    for (int cell = 0; cell < board->rows * board->columns; cell++)
        if (solution->value.result == loss && is_free(board, cell))
            moves[cell].result = loss;
    ttt_value *best = &moves[solution->best.row * board->columns + solution->best.column];
    if (best->plies < 0)
        *best = solution->value;
}

ttt_code ttt_large_solve(const ttt_job *job, const ttt_board *board, ttt_solution *solution,
                         ttt_value *moves) {
    attempt how = {.shares = moves ? 2 : 1, .with_moves = !moves};
    ttt_code code = make_attempt(job, board, &how, solution);
    if (code == TTT_OK && moves)
        code = examine_moves(job, board, how.safe_plies, solution, moves);
    if (code == TTT_OK && moves && solution->value.result != TTT_RESULT_UNKNOWN)
        inherit(board, solution, moves);
    return code;
}
