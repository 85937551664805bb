/* Tests that marks which only look like a line are no win. */
#include "grade/suites/suites.h"

enum { DIRECTIONS = 4, SHAPES_AT_ONCE = 16 };

static const grade_topic TOPIC = {
    GRADE_PART_PLAY, "Marks that are not in one straight line are no win, and the game goes on."};
static const ttt_cell STEPS[DIRECTIONS] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

/* Marks that a player may hold without winning. */
typedef struct {
    grade_cells cells;
    char name[GRADE_NAME_SIZE];
    bool passed[2]; /* for X and for O */
} shape;

/* Shapes wait here, so that two can share a game. */
typedef struct {
    const grade_suite *suite;
    shape shapes[SHAPES_AT_ONCE];
    int count;
} batch;

/* X gets one shape and O the other, and the game then takes one more move. */
static bool plan_together(ttt_game *game, const shape *for_x, const shape *for_o,
                          grade_cells *moves) {
    grade_rewind(game, 0);
    for (int ply = 0; ply < 2 * for_x->cells.count; ply++)
        if (ttt_game_play(game, (ply % 2 ? for_o : for_x)->cells.cells[ply / 2], NULL) != TTT_OK)
            return false;
    grade_cells left;
    grade_free_cells(ttt_game_board(game), &left);
    for (int i = 0; i < left.count && ttt_game_play(game, left.cells[i], NULL) == TTT_OK; i++) {
        grade_moves_played(game, moves);
        if (ttt_board_status(ttt_game_board(game)) == TTT_NOT_FINISHED)
            return true;
        ttt_game_undo(game);
    }
    return false;
}

/* Each player who has not passed with the shape gets it in a game of its own. */
static void test_shape(const grade_suite *suite, const shape *marks) {
    static const ttt_mark PLAYERS[] = {TTT_X, TTT_O};
    bool tested = marks->passed[0] || marks->passed[1];
    bool passed = true;
    for (int i = 0; i < 2 && passed && !grade_stopped(suite); i++) {
        grade_cells moves;
        grade_goal goal = {PLAYERS[i], &marks->cells, TTT_NOT_FINISHED, false};
        if (marks->passed[i] || !grade_plan(suite->planner, goal, &moves))
            continue;
        tested = true;
        passed = grade_referee(suite->dialogue, (grade_script){.moves = &moves});
    }
    if (tested)
        grade_record(suite, passed, &TOPIC, marks->name);
}

static void test_batch(batch *all) {
    const grade_suite *suite = all->suite;
    shape *end = all->shapes + all->count;
    for (shape *for_x = all->shapes; for_x < end && !grade_stopped(suite); for_x++) {
        grade_cells moves;
        shape *for_o = all->shapes;
        while (for_o < end &&
               (for_o->passed[1] || !plan_together(suite->planner->game, for_x, for_o, &moves)))
            for_o++;
        if (for_o < end && grade_referee(suite->dialogue, (grade_script){.moves = &moves}))
            for_x->passed[0] = for_o->passed[1] = true;
    }
    for (int i = 0; i < all->count; i++)
        test_shape(suite, &all->shapes[i]);
    all->count = 0;
}

static void add_shape(batch *all, const grade_cells *cells, const char *name) {
    shape *added = &all->shapes[all->count++];
    *added = (shape){.cells = *cells};
    snprintf(added->name, sizeof added->name, "%s", name);
    if (all->count == SHAPES_AT_ONCE)
        test_batch(all);
}

/* The cells of a run that goes on past the edge, or false if it stays within the board. A program
 * may wrap each coordinate, or else number the cells row by row and step through the numbers. */
static bool wrap(const grade_planner *planner, grade_line run, bool numbered, grade_cells *cells) {
    grade_line_cells(planner, run, cells);
    bool wraps = false;
    for (int i = 0; i < cells->count; i++) {
        ttt_cell *cell = &cells->cells[i];
        int number = cell->row * planner->columns + cell->column;
        wraps |= cell->row >= planner->rows || cell->column < 0 || cell->column >= planner->columns;
        if (numbered && number >= planner->rows * planner->columns)
            return false;
        if (numbered)
            *cell = (ttt_cell){number / planner->columns, number % planner->columns};
        else
            *cell = (ttt_cell){cell->row % planner->rows,
                               (cell->column + TTT_MAX_SIDE * planner->columns) % planner->columns};
    }
    return wraps;
}

/* Whether a run that starts earlier wraps onto the same cells, as happens if K is the side. */
static bool is_repeat(const grade_planner *planner, grade_line run, const grade_cells *cells) {
    for (int i = 1; i < cells->count; i++) {
        ttt_cell start = cells->cells[i];
        grade_cells other;
        bool same = (start.row < run.start.row ||
                     (start.row == run.start.row && start.column < run.start.column)) &&
                    wrap(planner, (grade_line){start, run.step}, false, &other);
        for (int j = 0; same && j < cells->count; j++)
            same = grade_contains(cells, other.cells[j]);
        if (same)
            return true;
    }
    return false;
}

static void add_wrapped(batch *all, grade_line run, bool numbered) {
    const grade_planner *planner = all->suite->planner;
    grade_cells cells;
    if (!wrap(planner, run, numbered, &cells) || (!numbered && is_repeat(planner, run, &cells)))
        return;
    ttt_cell end = cells.cells[cells.count - 1];
    char name[GRADE_NAME_SIZE];
    snprintf(name, sizeof name, "No win on a %s that wraps from r%dc%d to r%dc%d",
             grade_direction_name(run.step), run.start.row + 1, run.start.column + 1, end.row + 1,
             end.column + 1);
    add_shape(all, &cells, name);
}

static void add_broken_lines(batch *all) {
    const grade_suite *suite = all->suite;
    const grade_planner *planner = suite->planner;
    grade_line line = planner->lines[0];
    grade_cells cells;
    grade_line_cells(planner, line, &cells);
    grade_test_script(suite, (grade_script){.moves = &cells}, &TOPIC,
                      "No win on a line of mixed marks");
    ttt_cell *last = &cells.cells[cells.count - 1];
    ttt_cell end = *last;
    *last = (ttt_cell){end.row + line.step.column, end.column + line.step.row};
    add_shape(all, &cells, "No win on a bent line");
    *last = (ttt_cell){end.row + line.step.row, end.column + line.step.column};
    add_shape(all, &cells, "No win on a line with a gap");
}

void grade_test_near_misses(const grade_suite *suite) {
    const grade_planner *planner = suite->planner;
    batch all = {.suite = suite};
    add_broken_lines(&all);
    for (int way = 0; way < 2 * DIRECTIONS; way++)
        for (int start = 0; start < planner->rows * planner->columns; start++) {
            grade_line run = {{start / planner->columns, start % planner->columns}, STEPS[way / 2]};
            add_wrapped(&all, run, way % 2 == 0);
        }
    test_batch(&all);
}
