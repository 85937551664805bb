/* Tests that marks which only look like a line are no win. */
#include "grade/referee.h"
#include "grade/report.h"

enum { DIRECTIONS = 4 };

static const char TOPIC[] = "Marks that are not in one straight line are no win, and the game goes "
                            "on.";
static const ttt_cell STEPS[DIRECTIONS] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

/* Each player in turn gets the cells. The game then has to take one more move. */
static void test_shape(grade_grader *grader, const grade_cells *cells, const char *name) {
    static const ttt_mark PLAYERS[] = {TTT_X, TTT_O};
    bool tested = false;
    bool passed = true;
    for (int i = 0; i < 2 && passed && !grade_stopped(grader); i++) {
        grade_cells moves;
        if (!grade_plan(grader, (grade_wish){PLAYERS[i], cells, TTT_NOT_FINISHED, false}, &moves))
            continue;
        tested = true;
        passed = grade_referee(grader, (grade_script){.moves = &moves});
    }
    if (!tested)
        return;
    grade_progress(grader, "test", grader->report->count + 1, 0);
    grade_add(grader, grade_outcome(grader, passed, TOPIC, name));
}

/* The cells of a run that goes on past the edge, or false if it stays within the board. A program
 * may wrap each coordinate, or else number the cells row by row and step through the numbers. */
static bool wrap(const grade_grader *grader, grade_line run, bool numbered, grade_cells *cells) {
    grade_line_cells(grader, run, cells);
    bool wraps = false;
    for (int i = 0; i < cells->count; i++) {
        ttt_cell *cell = &cells->cells[i];
        int number = cell->row * grader->columns + cell->column;
        wraps |= cell->row >= grader->rows || cell->column < 0 || cell->column >= grader->columns;
        if (numbered && number >= grader->rows * grader->columns)
            return false;
        if (numbered)
            *cell = (ttt_cell){number / grader->columns, number % grader->columns};
        else
            *cell = (ttt_cell){cell->row % grader->rows,
                               (cell->column + TTT_MAX_SIDE * grader->columns) % grader->columns};
    }
    return wraps;
}

/* Whether a run that starts earlier wraps onto the same cells, as happens if K is the side. */
static bool is_repeat(const grade_grader *grader, grade_line run, const grade_cells *cells) {
    for (int i = 1; i < cells->count; i++) {
        ttt_cell start = cells->cells[i];
        grade_cells other;
        bool same = (start.row < run.start.row ||
                     (start.row == run.start.row && start.column < run.start.column)) &&
                    wrap(grader, (grade_line){start, run.step}, false, &other);
        for (int j = 0; same && j < cells->count; j++)
            same = grade_contains(cells, other.cells[j]);
        if (same)
            return true;
    }
    return false;
}

static void test_wrapped(grade_grader *grader, grade_line run, bool numbered) {
    grade_cells cells;
    if (!wrap(grader, run, numbered, &cells) || (!numbered && is_repeat(grader, run, &cells)))
        return;
    ttt_cell end = cells.cells[cells.count - 1];
    char name[GRADE_NAME_SIZE];
    snprintf(name, sizeof name, "No win on a %s that wraps from r%dc%d to r%dc%d",
             grade_direction_name(run.step), run.start.row + 1, run.start.column + 1, end.row + 1,
             end.column + 1);
    test_shape(grader, &cells, name);
}

static void test_broken_lines(grade_grader *grader) {
    grade_line line = grader->lines[0];
    grade_cells cells;
    grade_line_cells(grader, line, &cells);
    if (!grade_stopped(grader)) {
        bool passed = grade_referee(grader, (grade_script){.moves = &cells});
        grade_add(grader, grade_outcome(grader, passed, TOPIC, "No win on a line of mixed marks"));
    }
    ttt_cell *last = &cells.cells[cells.count - 1];
    ttt_cell end = *last;
    *last = (ttt_cell){end.row + line.step.column, end.column + line.step.row};
    test_shape(grader, &cells, "No win on a bent line");
    *last = (ttt_cell){end.row + line.step.row, end.column + line.step.column};
    test_shape(grader, &cells, "No win on a line with a gap");
}

void grade_near_misses(grade_grader *grader) {
    test_broken_lines(grader);
    for (int way = 0; way < 2 * DIRECTIONS; way++)
        for (int start = 0; start < grader->rows * grader->columns; start++) {
            grade_line run = {{start / grader->columns, start % grader->columns}, STEPS[way / 2]};
            test_wrapped(grader, run, way % 2 == 0);
        }
}
