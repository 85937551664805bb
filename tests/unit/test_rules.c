/* The rules, through the public API. */
#include "support/helpers.h"

typedef struct {
    int x, o, tie;
} tally;

static void count_games(ttt_game *game, tally *games) {
    ttt_status status = ttt_board_status(ttt_game_board(game));
    games->x += status == TTT_X_WINS;
    games->o += status == TTT_O_WINS;
    games->tie += status == TTT_TIE;
    for (int i = 0; i < 9; i++) {
        if (ttt_game_play(game, (ttt_cell){i / 3, i % 3}, NULL) == TTT_OK) {
            count_games(game, games);
            assert_true(ttt_game_undo(game));
        }
    }
}

TEST(the_whole_game_tree) {
    ttt_game *game = ttt_game_new(3, 3, 0, NULL);
    tally games = {0};
    count_games(game, &games);
    assert_int_equal(games.x, 131184);
    assert_int_equal(games.o, 77904);
    assert_int_equal(games.tie, 46080);
    ttt_game_free(game);
}

static void expect_possible(const ttt_board *board, void *finished) {
    assert_int_equal(ttt_board_check(board, NULL), TTT_OK);
    *(int *)finished += ttt_board_status(board) != TTT_NOT_FINISHED;
}

/* How many of all the ways to fill a board pass ttt_board_check. */
static int count_possible(int rows, int columns, int win) {
    int fillings = 1;
    for (int i = 0; i < rows * columns; i++)
        fillings *= 3;
    int possible = 0;
    for (int filling = 0; filling < fillings; filling++) {
        char text[13] = "";
        for (int i = 0, rest = filling; i < rows * columns; i++, rest /= 3)
            text[i] = ".xo"[rest % 3];
        ttt_board *board = ttt_board_read(text, rows, columns, win, NULL);
        possible += ttt_board_check(board, NULL) == TTT_OK;
        ttt_board_free(board);
    }
    return possible;
}

TEST(possible_boards_are_exactly_the_reachable_ones) {
    int finished = 0;
    assert_int_equal(each_position(3, 3, 3, expect_possible, &finished), 5478);
    assert_int_equal(finished, 958);
    assert_int_equal(count_possible(3, 3, 3), 5478);
    assert_int_equal(count_possible(3, 3, 2), each_position(3, 3, 2, expect_possible, &finished));
    assert_int_equal(count_possible(2, 5, 3), each_position(2, 5, 3, expect_possible, &finished));
}

/* Whether `mark` has K in a row, by counting outwards from every cell in all eight directions. */
static bool naive_has_line(const ttt_board *board, ttt_mark mark) {
    int columns = ttt_board_columns(board);
    for (int i = 0; i < ttt_board_rows(board) * columns; i++) {
        for (int step = 0; step < 9; step++) {
            int run = 0;
            while (step != 4 && ttt_board_at(board, i / columns + run * (step / 3 - 1),
                                             i % columns + run * (step % 3 - 1)) == mark)
                run++;
            if (run >= ttt_board_win(board))
                return true;
        }
    }
    return false;
}

static ttt_status naive_status(const ttt_board *board, int moves) {
    if (naive_has_line(board, TTT_X))
        return TTT_X_WINS;
    if (naive_has_line(board, TTT_O))
        return TTT_O_WINS;
    return moves == ttt_board_rows(board) * ttt_board_columns(board) ? TTT_TIE : TTT_NOT_FINISHED;
}

TEST(oblong_boards_agree_with_a_naive_scan) {
    ttt_random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        int rows = 2 + ttt_random_below(&random, trial % 10 ? 7 : 19);
        int columns = 2 + ttt_random_below(&random, trial % 10 ? 9 : 19);
        int win = 2 + ttt_random_below(&random, (rows > columns ? rows : columns) - 1);
        ttt_board *board = ttt_board_new(rows, columns, win, NULL);
        for (int moves = 1; ttt_board_status(board) == TTT_NOT_FINISHED; moves++) {
            assert_int_equal(ttt_board_play(board, random_free_cell(board, &random), NULL), TTT_OK);
            assert_int_equal(ttt_board_status(board), naive_status(board, moves));
        }
        ttt_cell line[TTT_MAX_SIDE];
        int length = ttt_board_winning_line(board, line);
        assert_true(ttt_board_is_tie(board) ? length == 0 : length >= win);
        for (int i = 0; i < length; i++)
            assert_int_equal(ttt_mark_char(ttt_board_at(board, line[i].row, line[i].column)),
                             ttt_board_status(board));
        assert_int_equal(ttt_board_check(board, NULL), TTT_OK);
        ttt_board_free(board);
    }
}

TEST(a_refused_move_names_its_reason_and_keeps_the_turn) {
    ttt_game *game = ttt_game_new(3, 3, 0, NULL);
    play_moves(game, "11");
    ttt_error error;
    assert_int_equal(ttt_game_play(game, (ttt_cell){1, 1}, &error), TTT_ERROR_TAKEN);
    assert_string_equal(error.message, "1 1 is taken");
    const ttt_cell outside[] = {{-1, 0}, {0, -1}, {3, 0}, {0, 3}, {INT32_MAX, INT32_MIN}};
    for (size_t i = 0; i < sizeof outside / sizeof *outside; i++)
        assert_int_equal(ttt_game_play(game, outside[i], &error), TTT_ERROR_OFF_BOARD);
    play_moves(game, "00 10 01 12");
    assert_board(ttt_game_board(game), "oo./xxx/...");
    assert_int_equal(ttt_game_play(game, (ttt_cell){0, 2}, &error), TTT_ERROR_FINISHED);
    assert_string_equal(error.message, "the game is over: X has won");
    ttt_game_free(game);
}

TEST(undo_and_redo_walk_the_history) {
    ttt_game *game = ttt_game_new(3, 3, 0, NULL);
    assert_false(ttt_game_undo(game));
    play_moves(game, "00 10 01 11 02");
    assert_false(ttt_game_redo(game));
    assert_true(ttt_game_undo(game) && ttt_game_undo(game));
    assert_int_equal(ttt_board_status(ttt_game_board(game)), TTT_NOT_FINISHED);
    assert_cell(ttt_game_move(game, 3), -1, -1);
    assert_true(ttt_game_redo(game));
    assert_cell(ttt_game_move(game, 3), 1, 1);
    play_moves(game, "22");
    assert_false(ttt_game_redo(game));
    assert_board(ttt_game_board(game), "xx./oo./..x");
    ttt_game_free(game);
}

TEST(sizes_and_goals) {
    const int refused[][3] = {{1, 3, 0}, {3, 21, 0}, {3, 3, 4}, {3, 3, 1}, {3, 3, -1}, {-3, -3, 0}};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        ttt_error error;
        assert_null(ttt_board_new(refused[i][0], refused[i][1], refused[i][2], &error));
        assert_int_equal(error.code, TTT_ERROR_ARGUMENT);
    }
    const int defaults[][3] = {{2, 9, 2}, {6, 4, 4}, {20, 20, 5}};
    for (size_t i = 0; i < sizeof defaults / sizeof *defaults; i++) {
        ttt_board *board = ttt_board_new(defaults[i][0], defaults[i][1], 0, NULL);
        assert_int_equal(ttt_board_win(board), defaults[i][2]);
        ttt_board_free(board);
    }
}

TEST(lines_by_index_and_long_runs) {
    ttt_cell cells[TTT_MAX_SIDE];
    ttt_board *board = board_from("xxxx/oo.o/....", 3);
    assert_int_equal(ttt_board_winning_line(board, cells), 4);
    assert_int_equal(ttt_board_line(board, 13, cells), 3);
    assert_cell(cells[0], 0, 3);
    assert_cell(cells[2], 2, 1);
    assert_int_equal(ttt_board_line(board, 14, cells), 0);
    assert_int_equal(ttt_board_line(board, -1, cells), 0);
    ttt_board_free(board);
}

TEST(to_string_works_like_snprintf) {
    ttt_board *board = board_from("x.o/.x./...", 0);
    char text[TTT_TEXT_SIZE];
    assert_int_equal(ttt_board_to_string(board, text, sizeof text), 30);
    assert_string_equal(text, "X| |O\n-----\n |X| \n-----\n | | \n");
    assert_int_equal(ttt_board_to_string(board, text, 4), 30);
    assert_string_equal(text, "X| ");
    assert_int_equal(ttt_board_to_string(board, NULL, 0), 30);
    ttt_board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_game_tree),
        cmocka_unit_test(possible_boards_are_exactly_the_reachable_ones),
        cmocka_unit_test(oblong_boards_agree_with_a_naive_scan),
        cmocka_unit_test(a_refused_move_names_its_reason_and_keeps_the_turn),
        cmocka_unit_test(undo_and_redo_walk_the_history),
        cmocka_unit_test(sizes_and_goals),
        cmocka_unit_test(lines_by_index_and_long_runs),
        cmocka_unit_test(to_string_works_like_snprintf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
