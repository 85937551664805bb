#include "grade/report/rubric.h"

#include <string.h>

/* With a sheet, the game counts for four fifths. */
static const struct {
    const char *name;
    int weight, with_sheet;
} PARTS[GRADE_PARTS] = {
    [GRADE_PART_WINS] = {"wins", 35, 28},
    [GRADE_PART_TIES] = {"ties", 15, 12},
    [GRADE_PART_PLAY] = {"play", 20, 16},
    [GRADE_PART_TAKEN] = {"taken cells", 15, 12},
    [GRADE_PART_OFF_BOARD] = {"off the board", 15, 12},
    [GRADE_PART_SHEET] = {"sheet", 0, 20},
};

static const struct {
    const char *name, *source_checks;
} SHEETS[GRADE_SHEETS] = {
    [GRADE_NO_SHEET] = {NULL, ""},
    [GRADE_TWO_PLAYERS] =
        {"two-players",
         "Only the source can show: a 3x3 array of integers with 0, 1 and -1; a function that\n"
         "prints the board; wins found by sums of 3 and -3.\n"},
    [GRADE_MANUAL_OR_AUTO] =
        {"manual-or-auto",
         "Only the source can show: TicTacToe with main; TicTacToeTester with play, which returns\n"
         "a status, and play_auto; Board with a 2D array, a constructor, toString, isFull, "
         "isTie.\n"},
    [GRADE_AGAINST_COMPUTER] =
        {"against-computer",
         "Only the source can show: a 2D array of characters; printBoard; checkWinner, which\n"
         "returns X, O, T or N; moveAI, which draws a row and a column until the cell is empty.\n"},
};

const char *grade_part_name(grade_part part) {
    return PARTS[part].name;
}

int grade_part_weight(grade_part part, grade_sheet sheet) {
    return sheet ? PARTS[part].with_sheet : PARTS[part].weight;
}

/* A real fault may fail one test in twenty, so any failure costs at least a quarter of its part. */
int grade_points(int weight, int passed, int tests) {
    if (passed == tests)
        return weight;
    int share = weight * passed / tests;
    return share < weight * 3 / 4 ? share : weight * 3 / 4;
}

const char *grade_sheet_name(grade_sheet sheet) {
    return SHEETS[sheet].name;
}

grade_sheet grade_find_sheet(const char *name) {
    for (grade_sheet sheet = GRADE_TWO_PLAYERS; sheet < GRADE_SHEETS; sheet++)
        if (strcmp(name, SHEETS[sheet].name) == 0)
            return sheet;
    return GRADE_NO_SHEET;
}

const char *grade_sheet_source_checks(grade_sheet sheet) {
    return SHEETS[sheet].source_checks;
}
