/* Each allocation fails in turn. The call then gives an error or a right answer, and under the
 * sanitizers, leaks nothing. The linker sends the library's allocations through the wrappers. */
#include <string.h>

#include "support/helpers.h"

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

static int countdown; /* the allocation that brings this to 0 fails */

void *__wrap_malloc(size_t size) {
    return --countdown == 0 ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return --countdown == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return --countdown == 0 ? NULL : __real_realloc(memory, size);
}

static void fail_each_allocation(bool (*task)(ttt_error *error)) {
    int failures = 0;
    for (int doomed = 1;; doomed++) {
        countdown = doomed;
        ttt_error error = {.code = TTT_OK};
        bool done = task(&error);
        bool spared = countdown > 0;
        countdown = 0;
        if (spared) {
            assert_true(done);
            break;
        }
        assert_int_equal(error.code, done ? TTT_OK : TTT_ERROR_MEMORY);
        failures += !done;
    }
    assert_true(failures > 0);
}

static bool load_and_review(ttt_error *error) {
    const char moves[] = "00 11 22 02 20 10 21";
    ttt_session *session = ttt_session_new(3, 3, 0, error);
    bool loaded = session && ttt_session_load(session, moves, strlen(moves), TTT_NUMBERING_ZERO,
                                              NULL, NULL, error) == TTT_OK;
    ttt_review *review =
        loaded ? ttt_review_new(ttt_session_game(session), TTT_NUMBERING_ZERO, &ample, error)
               : NULL;
    bool done = review != NULL;
    if (done)
        assert_int_equal(ttt_review_turning_point(review), 3);
    ttt_review_free(review);
    ttt_session_free(session);
    return done;
}

static bool solve(ttt_error *error) {
    ttt_board *board = ttt_board_new(5, 6, 4, error);
    ttt_solver *solver = board ? ttt_solver_new(error) : NULL;
    ttt_solution solution;
    bool done = solver && ttt_solver_solve(solver, board, TTT_SOLVE_RESULT, NULL, &solution, NULL,
                                           error) == TTT_OK;
    if (done)
        assert_int_equal(solution.value.result, TTT_RESULT_X);
    ttt_solver_free(solver);
    ttt_board_free(board);
    return done;
}

static bool hint_on_a_big_board(ttt_error *error) {
    ttt_game *game = ttt_game_new(15, 15, 0, error);
    if (!game)
        return false;
    play_moves(game, "77 00 78 09 86 90 96 99");
    ttt_hint hint;
    bool done = ttt_coach_hint(ttt_game_board(game), TTT_PLAYER_BEST, 1, TTT_NUMBERING_ZERO, &ample,
                               &hint, error) == TTT_OK;
    if (done)
        assert_true(hint.choice.proved);
    ttt_game_free(game);
    return done;
}

TEST(loading_and_reviewing) {
    fail_each_allocation(load_and_review);
}

TEST(solving) {
    fail_each_allocation(solve);
}

TEST(searching) {
    fail_each_allocation(hint_on_a_big_board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_and_reviewing),
        cmocka_unit_test(solving),
        cmocka_unit_test(searching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
