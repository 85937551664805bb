/* Moves as people write them, boards as the library does, and escaping. */
#include <string.h>

#include "support/helpers.h"

static ttt_error refusal(const char *board_text, const char *move, ttt_numbering numbering) {
    ttt_board *board = board_from(board_text, 0);
    ttt_cell cell = {7, 7};
    ttt_error error = {.code = TTT_OK};
    ttt_move_read(board, move, numbering, &cell, &error);
    assert_cell(cell, 7, 7);
    ttt_board_free(board);
    return error;
}

TEST(spellings_of_a_move) {
    const char *const spellings[] = {
        "1 2",     "1,2",        "1;2",       "1\t2",  "(1, 2)",          "\"1\",'2'",
        "12",      " 1  2 \r\n", "X 1 2",     "x12",   "Player X: 1,2",   "[1][2]",
        "1.0 2.0", "1\u00A02 #", "\uFEFF1 2", "01 02", "1E+00 2.000e+00", "0.1e+01 2"};
    ttt_board *board = board_from(".........", 0);
    for (size_t i = 0; i < COUNT(spellings); i++) {
        ttt_cell cell = {0, 0};
        if (ttt_move_read(board, spellings[i], TTT_NUMBERING_ZERO, &cell, NULL) != TTT_OK)
            fail_msg("%s", spellings[i]);
        assert_cell(cell, 1, 2);
    }
    ttt_board_free(board);
}

TEST(what_is_no_move) {
    const char *const texts[] = {"",          "a",       "1",       "1 2 0", "1-2",
                                 "1.5 2",     "1 2 x",   "X",       "123",   "1 2 a",
                                 "1e0 1",     "0x1 1",   "X O 1 2", "- 1 2", "\x1b[2J",
                                 "1.5E+00 1", "1E-01 1", "1. 2",    "b2"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        ttt_error error = refusal(".........", texts[i], TTT_NUMBERING_ZERO);
        if (error.code != TTT_ERROR_SYNTAX || strchr(error.message, '\x1b'))
            fail_msg("%s", texts[i]);
    }
}

TEST(refusals_are_worded_in_the_numbering) {
    const struct {
        const char *move;
        ttt_numbering numbering;
        ttt_code code;
        const char *message;
    } cases[] = {
        {"3 0", TTT_NUMBERING_ZERO, TTT_ERROR_OFF_BOARD,
         "row 3 is off the board (rows are 0 to 2)"},
        {"1 0", TTT_NUMBERING_ONE, TTT_ERROR_OFF_BOARD, "column 0 is off the board (columns are 1"},
        {"0", TTT_NUMBERING_CELLS, TTT_ERROR_OFF_BOARD,
         "cell 0 is off the board (cells are 1 to 9)"},
        {"10", TTT_NUMBERING_CELLS, TTT_ERROR_OFF_BOARD, "cell 10"},
        {"-2", TTT_NUMBERING_CELLS, TTT_ERROR_OFF_BOARD, "cell -2"},
        {"4294967297 1", TTT_NUMBERING_ZERO, TTT_ERROR_OFF_BOARD, "that row"},
        {"2 2", TTT_NUMBERING_ONE, TTT_ERROR_TAKEN, "2 2 is taken by X"},
        {"5", TTT_NUMBERING_CELLS, TTT_ERROR_TAKEN, "5 is taken by X"},
        {"X 0 0", TTT_NUMBERING_ZERO, TTT_ERROR_TURN, "it is O's turn"},
        {"1 1", TTT_NUMBERING_CELLS, TTT_ERROR_SYNTAX, "a cell's number, such as 5"},
        {"9", TTT_NUMBERING_INDEX, TTT_ERROR_OFF_BOARD, "(cells are 0 to 8)"},
        {"4", TTT_NUMBERING_INDEX, TTT_ERROR_TAKEN, "4 is taken by X"},
        {"d1", TTT_NUMBERING_LETTERS, TTT_ERROR_OFF_BOARD,
         "column d is off the board (columns are a to c)"},
        {"a4", TTT_NUMBERING_LETTERS, TTT_ERROR_OFF_BOARD, "(rows are 1 to 3)"},
        {"O B 2", TTT_NUMBERING_LETTERS, TTT_ERROR_TAKEN, "b2 is taken by X"},
        {"1 1", TTT_NUMBERING_LETTERS, TTT_ERROR_SYNTAX, "a letter and a number, such as b2"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        ttt_error error = refusal("....x....", cases[i].move, cases[i].numbering);
        assert_int_equal(error.code, cases[i].code);
        assert_contains(error.message, cases[i].message);
    }
}

TEST(digits_run_together_only_where_each_coordinate_is_one_digit) {
    ttt_board *board = ttt_board_new(10, 10, 0, NULL);
    ttt_cell cell;
    assert_int_equal(ttt_move_read(board, "99", TTT_NUMBERING_ZERO, &cell, NULL), TTT_OK);
    assert_int_equal(ttt_move_read(board, "99", TTT_NUMBERING_ONE, &cell, NULL), TTT_ERROR_SYNTAX);
    ttt_board_free(board);
}

TEST(letters_count_rows_from_the_bottom) {
    ttt_board *board = ttt_board_new(15, 15, 0, NULL);
    ttt_cell cell;
    assert_int_equal(ttt_move_read(board, "o12", TTT_NUMBERING_LETTERS, &cell, NULL), TTT_OK);
    assert_cell(cell, 3, 14);
    ttt_board_free(board);
    board = board_from("x../.../.o.", 0);
    char text[TTT_TEXT_SIZE];
    ttt_board_draw(board, TTT_NUMBERING_LETTERS, true, text, sizeof text);
    assert_string_equal(text, "  a b c\n3 X| | \n  -----\n2  | | \n  -----\n1  |O| \n");
    ttt_board_draw(board, TTT_NUMBERING_INDEX, true, text, sizeof text);
    assert_string_equal(text, "X|1|2\n-----\n3|4|5\n-----\n6|O|8\n");
    ttt_board_free(board);
}

static void assert_reads_back(const ttt_board *board, const char *text) {
    char expected[TTT_TEXT_SIZE];
    ttt_board_write(board, expected, sizeof expected);
    ttt_board *read = board_from(text, 0);
    assert_board(read, expected);
    ttt_board_free(read);
}

TEST(what_is_written_reads_back) {
    ttt_random random = {2};
    for (int trial = 0; trial < 300; trial++) {
        int rows = trial % 5 ? 2 + ttt_random_below(&random, 19) : 3;
        int columns = trial % 5 ? 2 + ttt_random_below(&random, 19) : 3;
        ttt_numbering numbering = (ttt_numbering)(trial / 5 % 5);
        ttt_board *board = ttt_board_new(rows, columns, 0, NULL);
        char text[TTT_TEXT_SIZE];
        for (int moves = ttt_random_below(&random, 12);
             moves > 0 && ttt_board_status(board) == TTT_NOT_FINISHED; moves--) {
            ttt_cell cell = random_free_cell(board, &random);
            ttt_cell read;
            ttt_cell_write(board, cell, numbering, text, sizeof text);
            assert_int_equal(ttt_move_read(board, text, numbering, &read, NULL), TTT_OK);
            assert_cell(read, cell.row, cell.column);
            ttt_board_play(board, cell, NULL);
        }
        ttt_board_write(board, text, sizeof text);
        assert_reads_back(board, text);
        assert_true(ttt_board_draw(board, numbering, trial % 2, text, sizeof text) < sizeof text);
        assert_reads_back(board, text);
        ttt_board_to_string(board, text, sizeof text);
        assert_reads_back(board, text);
        ttt_board_free(board);
    }
}

static void assert_escapes(const char *bytes, size_t size, const char *expected) {
    char text[64];
    ttt_escape(bytes, strlen(bytes), text, size);
    assert_string_equal(text, expected);
}

TEST(escaping) {
    assert_escapes("caf\u00E9 \U0001F600", 64, "caf\u00E9 \U0001F600");
    assert_escapes("\x1b[2J\n\x7f", 64, "\\x1b[2J\\x0a\\x7f");
    assert_escapes("\xC2\x9B|\xC0\xAF|\xED\xA0\x80|\xE2\x82", 64,
                   "\\xc2\\x9b|\\xc0\\xaf|\\xed\\xa0\\x80|\\xe2\\x82");
    assert_escapes("\u00E9\u00E9\u00E9\u00E9", 9, "\u00E9\u00E9\u00E9\u00E9");
    assert_escapes("\u00E9\u00E9\u00E9\u00E9", 7, "\u00E9...");
    assert_escapes("abcdef", 2, ".");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_of_a_move),
        cmocka_unit_test(what_is_no_move),
        cmocka_unit_test(refusals_are_worded_in_the_numbering),
        cmocka_unit_test(digits_run_together_only_where_each_coordinate_is_one_digit),
        cmocka_unit_test(letters_count_rows_from_the_bottom),
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(escaping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
