/* The solver beside the plain reference search: time, nodes and peak memory. The node counts are
 * the same on every machine, and change only when a search does. */
#include <ttt/ttt.h>

#include "measure.h"
#include "support/positions.h"
#include "support/reference.h"

enum { SEED = 1, MID_GAME_BOARDS = 20 };

/* The reference gives up on a row of the table when it has spent this many nodes on it. */
static const uint64_t reference_nodes = 10000000;

static const position_kind empty_boards[] = {{4, 4, 4, 0}, {5, 5, 4, 0}, {4, 7, 4, 0},
                                             {4, 8, 4, 0}, {7, 7, 5, 0}, {7, 8, 5, 0},
                                             {5, 6, 4, 0}, {6, 6, 4, 0}};
static const position_kind mid_games[] = {{5, 5, 4, 6},  {6, 6, 4, 9},  {4, 9, 4, 10},
                                          {7, 7, 5, 15}, {8, 8, 5, 20}, {9, 9, 5, 41}};

typedef struct {
    position_kind kind;
    int boards, solved;
    uint64_t nodes;
    ttt_value values[MID_GAME_BOARDS];
} trial;

static void record(trial *row, ttt_solution solution) {
    row->nodes += solution.nodes;
    if (solution.value.result != TTT_RESULT_UNKNOWN)
        row->values[row->solved++] = solution.value;
}

/* Each board gets a new solver, so that none profits from the one before. */
static void run_solver(void *data) {
    trial *row = data;
    ttt_random random = ttt_random_for(SEED, 0);
    for (int i = 0; i < row->boards; i++) {
        ttt_board board = quiet_position(row->kind, &random);
        ttt_error error;
        ttt_solution solution;
        ttt_solver *solver = ttt_solver_new(&error);
        if (!solver ||
            ttt_solver_solve(solver, &board, TTT_SOLVE_PLIES, NULL, &solution, NULL, &error))
            give_up(error.message);
        ttt_solver_free(solver);
        record(row, solution);
    }
}

static void run_reference(void *data) {
    trial *row = data;
    ttt_random random = ttt_random_for(SEED, 0);
    for (int i = 0; i < row->boards && row->nodes < reference_nodes; i++) {
        ttt_board board = quiet_position(row->kind, &random);
        record(row, reference_solve(&board, reference_nodes - row->nodes));
    }
}

static void print_answers(const trial *row) {
    int tally[TTT_RESULT_TIE + 1] = {0};
    for (int i = 0; i < row->solved; i++)
        tally[row->values[i].result]++;
    char text[40] = "tie";
    if (row->boards > 1)
        snprintf(text, sizeof text, "X %d, O %d, tie %d", tally[TTT_RESULT_X], tally[TTT_RESULT_O],
                 tally[TTT_RESULT_TIE]);
    else if (!tally[TTT_RESULT_TIE])
        snprintf(text, sizeof text, "%c in %d", tally[TTT_RESULT_X] ? 'X' : 'O',
                 row->values[0].plies);
    printf("%dx%d %2d %5d  %-18s", row->kind.rows, row->kind.columns, row->kind.win,
           row->kind.marks, text);
}

static void print_cost(const trial *row, cost spent) {
    printf(" %8.3f %10llu %4.0f", spent.seconds, (unsigned long long)row->nodes, spent.megabytes);
}

static void compare(position_kind kind, int boards) {
    trial fast = {.kind = kind, .boards = boards};
    trial plain = fast;
    cost fast_cost = measure(run_solver, &fast, sizeof fast);
    cost plain_cost = measure(run_reference, &plain, sizeof plain);
    if (fast.solved < boards)
        give_up("the solver left a board unsolved");
    for (int i = 0; i < plain.solved; i++)
        if (fast.values[i].result != plain.values[i].result ||
            fast.values[i].plies != plain.values[i].plies)
            give_up("the solver and the reference disagree");
    print_answers(&fast);
    print_cost(&fast, fast_cost);
    print_cost(&plain, plain_cost);
    printf(" %3d/%d\n", plain.solved, boards);
}

int main(void) {
    printf("%39s%25s\n", "solver", "reference");
    printf("%-4s%2s %5s  %-18s", "size", "K", "marks", "answers");
    for (int i = 0; i < 2; i++)
        printf(" %8s %10s %4s", "CPU s", "nodes", "MB");
    puts(" solved");
    for (size_t i = 0; i < sizeof empty_boards / sizeof *empty_boards; i++)
        compare(empty_boards[i], 1);
    for (size_t i = 0; i < sizeof mid_games / sizeof *mid_games; i++)
        compare(mid_games[i], MID_GAME_BOARDS);
    return 0;
}
