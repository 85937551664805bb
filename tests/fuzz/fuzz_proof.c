/* A proof that passes claims what the solver finds. Random bytes would seldom get far, so the input
 * is tried as it is, and then as changes to a real proof: a place and a byte, again and again. */
#include "fuzz.h"
#include "verify/verify.h"

static void require_refused_or_true(const uint8_t *bytes, size_t size, ttt_solver *solver) {
    proof_verdict verdict;
    if (!verify_bytes(bytes, size, &verdict)) {
        require_safe(verdict.fault);
        return;
    }
    ttt_board *board = ttt_board_read(verdict.board, 0, 0, verdict.win, NULL);
    ttt_solution found;
    require(board &&
            ttt_solver_solve(solver, board, TTT_SOLVE_RESULT, NULL, &found, NULL, NULL) == TTT_OK);
    require(strcmp(verdict.result, ttt_result_name(found.value.result)) == 0);
    ttt_board_free(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const boards[] = {".../.../...", "..../..../....", "xo./.x./...",
                                         "x../.../..."};
    enum { BOARDS = sizeof boards / sizeof *boards };
    static char *proofs[BOARDS];
    static size_t sizes[BOARDS];
    static ttt_solver *solver;
    solver = solver ? solver : ttt_solver_new(NULL);
    require_refused_or_true(data, size, solver);

    size_t which = size > 0 ? data[0] % BOARDS : 0;
    if (!proofs[which]) {
        FILE *file = open_memstream(&proofs[which], &sizes[which]);
        ttt_board *board = ttt_board_read(boards[which], 0, 0, 0, NULL);
        ttt_result result;
        require(ttt_solver_prove(solver, board, NULL, file, &result, NULL) == TTT_OK);
        ttt_board_free(board);
        fclose(file);
    }
    uint8_t *changed = malloc(sizes[which]);
    require(changed != NULL);
    memcpy(changed, proofs[which], sizes[which]);
    for (size_t i = 1; i + 3 <= size; i += 3)
        changed[(data[i] | (size_t)data[i + 1] << 8) % sizes[which]] = data[i + 2];
    require_refused_or_true(changed, sizes[which], solver);
    free(changed);
    return 0;
}
