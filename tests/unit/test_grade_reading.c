/* What the grader reads out of a program's output: results, requests and boards. */
#include <string.h>

#include "grade/read/picture.h"
#include "grade/read/prompt.h"
#include "support/helpers.h"

typedef struct {
    const char *text;
    unsigned says;
} phrase;

static void check_phrases(const phrase *phrases, size_t count, bool computer) {
    grade_vocabulary vocabulary = {.names = {"ann", "bob"}, .computer = computer};
    for (size_t i = 0; i < count; i++) {
        unsigned says = grade_read_verdict(phrases[i].text, "", &vocabulary);
        if (says != phrases[i].says)
            fail_msg("\"%s\" says %#x, not %#x", phrases[i].text, says, phrases[i].says);
    }
}

TEST(results_between_two_people) {
    static const phrase PHRASES[] = {
        {"X's have won", GRADE_SAYS_X},
        {"Player 'o' is the winner!", GRADE_SAYS_O},
        {"X wins, O loses", GRADE_SAYS_X},
        {"Sorry X, O wins.", GRADE_SAYS_O},
        {"X beats O", GRADE_SAYS_X},
        {"We have a winner! It is O", GRADE_SAYS_O},
        {"Winner: playerX", GRADE_SAYS_X},
        {"The game was won by O", GRADE_SAYS_O},
        {"❌ wins", GRADE_SAYS_X},
        {"X wins 3 in a row", GRADE_SAYS_X},
        {"X wins! Play again? 1) yes 2) no", GRADE_SAYS_X},
        {"X has three in a row and wins", GRADE_SAYS_X},
        {"Player One WIN", GRADE_SAYS_ONE},
        {"Player 1, You have Won", GRADE_SAYS_ONE},
        {"Congratulations Player-2! You won!", GRADE_SAYS_TWO},
        {"==>\aPlayer #2 win ", GRADE_SAYS_TWO},
        {"The second player wins", GRADE_SAYS_TWO},
        {"Player 2 loses", GRADE_SAYS_ONE},
        {"The winner is 2", GRADE_SAYS_TWO},
        {"Bob wins", GRADE_SAYS_TWO},
        {"0 wins", GRADE_SAYS_ZERO},
        {"You win!", GRADE_SAYS_YOU},
        {"Carol wins", GRADE_SAYS_STRANGER},
        {"Cat Game", GRADE_SAYS_TIE},
        {"Round 1: Draw", GRADE_SAYS_TIE},
        {"Nobody can win, it's a tie", GRADE_SAYS_TIE},
        {"Neither X nor O won", GRADE_SAYS_NO_WINNER},
        {"The board is full", GRADE_SAYS_NO_WINNER},
        {"X wins\nIt's a draw", GRADE_SAYS_X | GRADE_SAYS_TIE},
    };
    check_phrases(PHRASES, COUNT(PHRASES), false);
}

TEST(words_that_announce_nothing) {
    static const phrase PHRASES[] = {
        {"X needs three in a row to win", 0},
        {"X wins if it has a line", 0},
        {"X can win next move", 0},
        {"No winner yet", 0},
        {"It is not a tie", 0},
        {"X, where to draw your mark?", 0},
        {"X wins: 1 | O wins: 0 | Draw: 2", 0},
        {"Player 2 has 0 wins.", 0},
        {"O has won 0 games", 0},
        {"X, you lose your turn", 0},
        {"That won't do, X", 0},
        {"Checking for a winner...", 0},
        {"Game over", 0},
    };
    check_phrases(PHRASES, COUNT(PHRASES), false);
}

TEST(results_against_a_computer) {
    static const phrase PHRASES[] = {
        {"Computer win", GRADE_SAYS_COMPUTER},
        {"The computer player wins", GRADE_SAYS_COMPUTER},
        {"I won!", GRADE_SAYS_COMPUTER},
        {"Sorry, you lose", GRADE_SAYS_COMPUTER},
        {"The computer has beaten you. You lost.", GRADE_SAYS_COMPUTER},
        {"Player wins", GRADE_SAYS_YOU},
        {"You beat the computer!", GRADE_SAYS_YOU},
        {"The computer lost, you won", GRADE_SAYS_YOU},
        {"Player O wins", GRADE_SAYS_O},
        {"The winner is Player O", GRADE_SAYS_O},
        {"I will beat you", 0},
    };
    check_phrases(PHRASES, COUNT(PHRASES), true);
}

TEST(a_line_of_the_banner_announces_nothing) {
    grade_vocabulary vocabulary = {0};
    const char *rule = "X wins with three crosses.\n";
    assert_int_equal(grade_read_verdict(rule, "", &vocabulary), GRADE_SAYS_X);
    assert_int_equal(grade_read_verdict(rule, rule, &vocabulary), 0);
}

TEST(requests) {
    assert_int_equal(grade_read_request("Taken! Press ENTER to go on\n"), GRADE_ASKS_ENTER);
    assert_int_equal(grade_read_request("Type a cell and press Enter: "), GRADE_ASKS_MOVE);
    assert_int_equal(grade_read_request("Your name?\n> "), GRADE_ASKS_NAME);
    assert_int_equal(grade_read_request("Name a square: "), GRADE_ASKS_MOVE);
    assert_int_equal(grade_read_request("Choose your symbol (X/O): "), GRADE_ASKS_MARK);
    assert_int_equal(grade_read_request("Player 1 is X, player 2 is O"), GRADE_ASKS_OTHER);
    assert_true(grade_reserves("Cell (1-9, or -1 to exit): ", -1));
    assert_false(grade_reserves("Cell (0-8, or q to quit): ", -1));
}

static bool reads_as_expected(const char *text, int layout) {
    static const signed char EXPECTED[3][3] = {{TTT_X, 0, TTT_O}, {0, 0, 0}, {0, TTT_X, 0}};
    grade_picture picture;
    bool same = grade_read_picture(text, 3, 3, layout, 1, &picture);
    for (int row = 0; same && row < 3; row++)
        same = memcmp(picture.cells[row], EXPECTED[row], 3) == 0;
    return same;
}

TEST(each_kind_of_board_has_a_layout) {
    static const char *const BOARDS[] = {
        "X| |O\n-----\n | | \n-----\n |X| \nYour move: ",
        "X-O\n---\n-X-\n",
        "X#2#O\n#####\n4#5#6\n#####\n7#X#9\n",
        "1 X # O\n2 # # #\n3 # X #\n",
        "[X] [2] [O]\n[4] [5] [6]\n[7] [X] [9] Player 2: enter a box, 1 to 9: ",
        "X| |O\n | | \n |X| Your move",
        "x 2 o\n4 5 6\n7 x 9\n",
        "  a b c\n1 X . O\n2 . . .\n3 . X .\n",
        "X| |O1\n | | 2\n |X| 3\n",
        "1X| |O\n2 | | \n3 |X| \n",
        "[X][ ][O]\n[ ][ ][ ]\n[ ][X][ ]\n",
        "['X', '', 'O']\n['', '', '']\n['', 'X', '']\n",
        "[[ 1  0 -1]\n [ 0  0  0]\n [ 0  1  0]]\n",
        "_X_|___|_0_\n___|___|___\n   | X |   \n",
        "┌─┬─┬─┐\n│X│ │O│\n├─┼─┼─┤\n│ │ │ │\n├─┼─┼─┤\n│ │X│ │\n└─┴─┴─┘\n",
        " | | \nX| |O\n_|_|_\n | | \n | | \n_|_|_\n | | \n |X| \n | | \n",
        "X| |O   1|2|3\n | |    4|5|6\n |X|    7|8|9\n",
        "X| | \n | | \n | | \n\nX| |O\n | | \n |X| \n",
        "X| |O\n | | \n |X| \nKey:\n1|2|3\n4|5|6\n7|8|9\n",
    };
    for (size_t i = 0; i < COUNT(BOARDS); i++) {
        int layout = 0;
        while (layout < GRADE_LAYOUTS && !reads_as_expected(BOARDS[i], layout))
            layout++;
        if (layout == GRADE_LAYOUTS)
            fail_msg("no layout reads\n%s", BOARDS[i]);
    }
}

TEST(an_ornament_does_not_shift_a_board) {
    assert_true(reads_as_expected("X| |O\n | | \n |X| \n- - -\n", 0));
    assert_true(reads_as_expected("X . O\n. . .\n. X .\n--- --- ---\n* * * * * * *\n", 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_between_two_people),
        cmocka_unit_test(words_that_announce_nothing),
        cmocka_unit_test(results_against_a_computer),
        cmocka_unit_test(a_line_of_the_banner_announces_nothing),
        cmocka_unit_test(requests),
        cmocka_unit_test(each_kind_of_board_has_a_layout),
        cmocka_unit_test(an_ornament_does_not_shift_a_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
