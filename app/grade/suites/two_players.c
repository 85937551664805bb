/* The tests for two players of wins and ties. One that the board has no room for is left out. */
#include <string.h>

#include "grade/suites/suites.h"

enum { TIES = 3 };

static const grade_topic LINES = {GRADE_PART_WINS,
                                  "A player who completes a line is named as the winner at once."};
static const grade_topic LAST_CELL = {
    GRADE_PART_WINS, "A move that fills the board and completes a line is a win, not a tie."};
static const grade_topic DOUBLES = {GRADE_PART_WINS,
                                    "A move that completes two lines at once is a win."};
static const grade_topic FULL = {GRADE_PART_TIES,
                                 "A full board with no line is a tie, and ends the game."};

static void name_line(const grade_planner *planner, grade_line line, char *name, size_t size) {
    static const char *const ROWS[] = {"top ", "middle ", "bottom "};
    static const char *const COLUMNS[] = {"left ", "middle ", "right "};
    const char *direction = grade_direction_name(line.step);
    if (planner->rows != 3 || planner->columns != 3 || planner->win != 3)
        snprintf(name, size, "the %s from r%dc%d", direction, line.start.row + 1,
                 line.start.column + 1);
    else if (line.step.row == 0)
        snprintf(name, size, "the %s%s", ROWS[line.start.row], direction);
    else
        snprintf(name, size, "the %s%s", line.step.column ? "" : COLUMNS[line.start.column],
                 direction);
}

/* A diagonal serves best for moves off the board: its second cell is away from the edges, so the
 * cell that a bad move would wrap round to is free. */
static void test_lines(const grade_suite *suite, ttt_mark player, grade_known_win *best) {
    grade_planner *planner = suite->planner;
    for (int i = 0; i < planner->line_count && !grade_stopped(suite); i++) {
        grade_line line = planner->lines[i];
        grade_cells moves;
        if (!grade_plan_win(planner, player, line, &moves))
            continue;
        char place[GRADE_NAME_SIZE / 2];
        char name[GRADE_NAME_SIZE];
        name_line(planner, line, place, sizeof place);
        snprintf(name, sizeof name, "%c wins on %s", ttt_mark_char(player), place);
        bool passed = grade_test_script(suite, (grade_script){.moves = &moves}, &LINES, name);
        int merit = 1 + 2 * passed + (line.step.row && line.step.column);
        if (merit > best->merit)
            *best = (grade_known_win){moves, merit, passed};
    }
}

static bool same_direction(grade_line first, grade_line second) {
    return first.step.row == second.step.row && first.step.column == second.step.column;
}

static void test_last_cell(const grade_suite *suite) {
    grade_planner *planner = suite->planner;
    ttt_mark player = planner->rows * planner->columns % 2 ? TTT_X : TTT_O;
    for (int i = 0; i < planner->line_count; i++) {
        grade_cells cells;
        grade_cells moves;
        grade_line_cells(planner, planner->lines[i], &cells);
        if ((i > 0 && same_direction(planner->lines[i - 1], planner->lines[i])) ||
            !grade_plan(planner, (grade_goal){player, &cells, grade_win_for(player), true}, &moves))
            continue;
        char name[GRADE_NAME_SIZE];
        snprintf(name, sizeof name, "%c wins with the last cell, on a %s", ttt_mark_char(player),
                 grade_direction_name(planner->lines[i].step));
        grade_test_script(suite, (grade_script){.moves = &moves}, &LAST_CELL, name);
    }
}

/* The cells of two lines that cross, with the crossing last. */
static bool join(const grade_planner *planner, grade_line first, grade_line second,
                 grade_cells *both) {
    grade_cells lines[2];
    grade_line_cells(planner, first, &lines[0]);
    grade_line_cells(planner, second, &lines[1]);
    ttt_cell crossing = {0};
    both->count = 0;
    for (int i = 0; i < 2 * planner->win; i++) {
        ttt_cell cell = lines[i % 2].cells[i / 2];
        if (grade_contains(&lines[1 - i % 2], cell))
            crossing = cell;
        else
            both->cells[both->count++] = cell;
    }
    both->cells[both->count++] = crossing;
    return both->count == 2 * planner->win - 1;
}

static bool plan_double(grade_planner *planner, const char *const directions[2],
                        grade_cells *moves) {
    const grade_line *lines = planner->lines;
    grade_cells both;
    for (int first = 0; first < planner->line_count; first++)
        for (int second = 0; second < planner->line_count; second++)
            if (strcmp(grade_direction_name(lines[first].step), directions[0]) == 0 &&
                strcmp(grade_direction_name(lines[second].step), directions[1]) == 0 &&
                join(planner, lines[first], lines[second], &both))
                return grade_plan(planner, (grade_goal){TTT_X, &both, TTT_X_WINS, false}, moves);
    return false;
}

static void test_doubles(const grade_suite *suite) {
    static const char *const PAIRS[][2] = {
        {"row", "column"}, {"row", "falling diagonal"}, {"falling diagonal", "rising diagonal"}};
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        grade_cells moves;
        char name[GRADE_NAME_SIZE];
        snprintf(name, sizeof name, "X wins on a %s and a %s at once", PAIRS[i][0], PAIRS[i][1]);
        if (plan_double(suite->planner, PAIRS[i], &moves))
            grade_test_script(suite, (grade_script){.moves = &moves}, &DOUBLES, name);
    }
}

static void test_ties(const grade_suite *suite) {
    grade_cells moves;
    for (int i = 1; i <= TIES; i++) {
        if (!grade_plan_tie(suite->planner, &moves))
            break;
        char name[GRADE_NAME_SIZE];
        snprintf(name, sizeof name, "A full board is a tie, game %d", i);
        grade_test_script(suite, (grade_script){.moves = &moves, .one_more = true}, &FULL, name);
    }
}

void grade_test_results(const grade_suite *suite, grade_known_win wins[2]) {
    test_lines(suite, TTT_X, &wins[0]);
    test_lines(suite, TTT_O, &wins[1]);
    test_last_cell(suite);
    test_doubles(suite);
    test_ties(suite);
}
