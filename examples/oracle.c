/* The exact value of a board: ./oracle xo./.../... */
#include <ttt/ttt.h>

int main(int argc, char **argv) {
    ttt_error error;
    ttt_board *board = ttt_board_read(argc > 1 ? argv[1] : ".../.../...", 0, 0, 0, &error);
    ttt_solver *solver = board ? ttt_solver_new(&error) : NULL;
    ttt_limits limits = {.seconds = 10};
    ttt_solution solution;
    bool answered = solver && ttt_solver_solve(solver, board, TTT_SOLVE_PLIES, &limits, &solution,
                                               NULL, &error) == TTT_OK;
    if (!answered)
        fprintf(stderr, "%s\n", error.message);
    else if (solution.value.result == TTT_RESULT_UNKNOWN)
        puts("Not solved");
    else if (solution.value.result == TTT_RESULT_TIE)
        puts("A tie");
    else
        printf("%c wins; plies: %d\n", solution.value.result == TTT_RESULT_X ? 'X' : 'O',
               solution.value.plies);

    ttt_solver_free(solver);
    ttt_board_free(board);
    return !answered;
}
