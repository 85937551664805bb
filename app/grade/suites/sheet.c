/* The tests of what a sheet asks beyond the game. Each looks at one thing alone, so that a fault in
 * the game does not fail it too. */
#include <string.h>
#include <unistd.h>

#include "grade/play/judge.h"
#include "grade/play/opponent.h"
#include "grade/read/offers.h"
#include "grade/suites/suites.h"

enum { MOST_STARTS = 16, QUICK_GAMES = 4, GAMES_A_SECOND_APART = 3 };

static const grade_topic X_FIRST = {GRADE_PART_SHEET, "X moves first, on an empty board."};
static const grade_topic BOARDS = {GRADE_PART_SHEET, "The board is printed after each move."};
static const grade_topic FIRST_BOARD = {GRADE_PART_SHEET,
                                        "The board is printed before the first move."};
static const grade_topic TOLD = {GRADE_PART_SHEET, "A player whose cell is taken is told so."};
static const grade_topic ROW_AND_COLUMN = {GRADE_PART_SHEET, "A move is a row and a column."};
static const grade_topic VARIES = {GRADE_PART_SHEET, "The computer draws its moves at random."};

static bool fail(grade_dialogue *dialogue, const char *expected, const char *got) {
    return grade_fail(dialogue, GRADE_OFF_SHEET, expected, got);
}

static ttt_cell first_free_cell(const grade_dialogue *dialogue) {
    grade_cells free_cells;
    grade_free_cells(dialogue->board, &free_cells);
    return free_cells.cells[0];
}

static bool begins_with_x(grade_dialogue *dialogue) {
    const grade_cells move = {.count = 1};
    bool person_first = true;
    if (dialogue->profile->computer) {
        person_first = grade_open_against_computer(dialogue) == TTT_X;
        grade_play_round(dialogue, first_free_cell(dialogue));
        grade_close(dialogue);
    } else {
        grade_referee(dialogue, (grade_script){.moves = &move});
    }
    if (!person_first)
        return fail(dialogue, "the person moves first, as X", "let the computer begin");
    return dialogue->first_mark == TTT_X || fail(dialogue, "X moves first", "let O begin");
}

/* If the program tosses a coin, it takes several starts to show that again. */
static void test_x_first(const grade_suite *suite) {
    bool passed = true;
    for (int i = 0; i < MOST_STARTS && passed && suite->dialogue->profile->other_began; i++)
        passed = begins_with_x(suite->dialogue);
    grade_record(suite, passed, &X_FIRST, "X moves first");
}

static bool shows_marks(const grade_dialogue *dialogue, int marks) {
    grade_picture picture;
    const char *text = dialogue->reply;
    char line[GRADE_LINE_SIZE];
    char so_far[GRADE_TEXT_SIZE] = "";
    for (size_t length = 0; length + sizeof line < sizeof so_far && grade_next_line(&text, line);) {
        length += (size_t)snprintf(so_far + length, sizeof so_far - length, "%s\n", line);
        if (grade_read_board(dialogue, so_far, dialogue->profile->layout, marks, &picture) &&
            picture.marks == marks)
            return true;
    }
    return false;
}

/* The last board may have its line drawn in other signs, so any drawing will do for it. */
static bool watch_board(grade_dialogue *dialogue, void *context) {
    bool *passed = context;
    bool drawn = grade_has_board(dialogue->reply);
    if (drawn && dialogue->profile->layout == GRADE_NO_LAYOUT)
        grade_give_up(dialogue,
                      "the sheet asks for a board, and the one that it prints could not be read",
                      "Look at its boards yourself, and grade the game without --sheet.");
    *passed = drawn || shows_marks(dialogue, ttt_game_move_count(dialogue->game));
    return *passed || fail(dialogue, "the board as above is printed", "printed no board");
}

static void test_boards(const grade_suite *suite, const grade_known_win wins[2]) {
    bool passed = true;
    grade_script script = {.watch = watch_board, .context = &passed};
    grade_cells tie;
    const grade_cells *games[] = {&wins[0].moves, &wins[1].moves, &tie};
    for (int i = 0; passed && i < 2 + grade_plan_tie(suite->planner, &tie); i++) {
        script.moves = games[i];
        grade_referee(suite->dialogue, script);
    }
    grade_record(suite, passed, &BOARDS, "The board is printed after each move");
}

static void test_told(const grade_suite *suite, grade_cells moves) {
    grade_dialogue *dialogue = suite->dialogue;
    moves.count = 2;
    grade_open_and_play(dialogue, (grade_script){.moves = &moves});
    grade_note_move(dialogue, moves.cells[1], " (taken)");
    grade_type_move(dialogue, moves.cells[1], 0, GRADE_LAST_LINE);
    grade_close(dialogue);
    bool told = grade_is_waiting(dialogue) && grade_read_reply(dialogue).new_words;
    grade_record(suite,
                 told || fail(dialogue, "it says that the move is refused",
                              grade_is_waiting(dialogue) ? "said nothing about it" : NULL),
                 &TOLD, "A refusal says so");
}

static void test_letters(const grade_suite *suite, const grade_known_win wins[2]) {
    grade_cells moves;
    grade_script script =
        grade_script_bad_move(suite, wins, TTT_X, GRADE_LETTERS_FOR_NUMBERS, &moves);
    grade_test test = grade_test_bad_move(suite, script, "Letters are refused", grade_play_script);
    if (test.topic)
        grade_results_add(suite->results, test);
}

static void test_boards_against_computer(const grade_suite *suite) {
    grade_dialogue *dialogue = suite->dialogue;
    grade_open_against_computer(dialogue);
    grade_record(suite,
                 grade_has_board(dialogue->banner) ||
                     fail(dialogue, "the empty board is printed", "printed no board"),
                 &FIRST_BOARD, "The board is printed first");
    bool passed = true;
    for (bool going = true; going && passed;) {
        int marks = ttt_game_move_count(dialogue->game);
        going = grade_play_round(dialogue, first_free_cell(dialogue)) &&
                ttt_board_status(dialogue->board) == TTT_NOT_FINISHED;
        if (going)
            passed = shows_marks(dialogue, marks + 1) ||
                     fail(dialogue, "a board after the person's move, and one after the computer's",
                          "printed only the second");
        else if (ttt_board_status(dialogue->board) != TTT_NOT_FINISHED)
            passed = grade_has_board(dialogue->reply) ||
                     fail(dialogue, "the board as above is printed", "printed no board");
    }
    grade_close(dialogue);
    grade_record(suite, passed, &BOARDS, "The board is printed after each move");
}

static void play_first_free_cells(grade_dialogue *dialogue) {
    grade_open_against_computer(dialogue);
    while (ttt_board_status(dialogue->board) == TTT_NOT_FINISHED &&
           grade_play_round(dialogue, first_free_cell(dialogue)))
        continue;
    grade_close(dialogue);
}

/* A program that seeds its chance with the clock plays alike within one second. */
static void test_variety(const grade_suite *suite) {
    grade_dialogue *dialogue = suite->dialogue;
    play_first_free_cells(dialogue);
    const grade_text first = dialogue->moves;
    bool varies = false;
    for (int i = 0; i < QUICK_GAMES + GAMES_A_SECOND_APART && !varies; i++) {
        if (i >= QUICK_GAMES)
            sleep(1);
        play_first_free_cells(dialogue);
        varies = strcmp(first.bytes, dialogue->moves.bytes) != 0;
    }
    grade_record(suite,
                 varies || fail(dialogue, "other answers to the same moves, in another run",
                                "played this same game every time"),
                 &VARIES, "The computer's moves vary");
}

static void test_row_and_column(const grade_suite *suite) {
    grade_dialogue *dialogue = suite->dialogue;
    grade_open(dialogue);
    grade_close(dialogue);
    grade_record(suite,
                 !grade_format_numbers_cells(&dialogue->profile->format) ||
                     fail(dialogue, "it asks for a row and a column", "asked for a cell's number"),
                 &ROW_AND_COLUMN, "A move is a row and a column");
}

void grade_test_sheet(const grade_suite *suite, const grade_known_win wins[2]) {
    grade_sheet sheet = suite->dialogue->settings->sheet;
    test_x_first(suite);
    if (sheet == GRADE_AGAINST_COMPUTER) {
        test_row_and_column(suite);
        test_boards_against_computer(suite);
        test_variety(suite);
        return;
    }
    test_boards(suite, wins);
    if (grade_stopped(suite))
        return;
    if (sheet == GRADE_TWO_PLAYERS) {
        test_told(suite, wins[0].moves);
        test_letters(suite, wins);
    } else {
        grade_test_quitting(suite, &wins[0].moves);
        grade_test_auto_mode(suite, wins);
    }
}
