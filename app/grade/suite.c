/* The named tests for two players. A test that the board has no room for is left out. */
#include <stdlib.h>
#include <string.h>

#include "grade/referee.h"
#include "grade/report.h"

enum { TIES = 3 };

static const char LINES[] = "A player who completes a line is named as the winner at once.";
static const char LAST_CELL[] = "A move that fills the board and completes a line is a win, not a "
                                "tie.";
static const char DOUBLES[] = "A move that completes two lines at once is a win.";
static const char FULL[] = "A full board with no line is a tie, and ends the game.";
static const char OVER[] = "No move is played once the game is won.";

/* The other tests reuse a win that the program got right, so that one fault costs marks once. */
typedef struct {
    grade_cells moves;
    int merit;
} known_win;

static bool test(grade_grader *grader, grade_script script, const char *topic, const char *name) {
    if (grade_stopped(grader))
        return false;
    grade_progress(grader, "test", grader->report->count + 1, 0);
    bool passed = grade_referee(grader, script);
    grade_add(grader, grade_outcome(grader, passed, topic, name));
    return passed;
}

static void name_line(const grade_grader *grader, grade_line line, char *name, size_t size) {
    static const char *const ROWS[] = {"top ", "middle ", "bottom "};
    static const char *const COLUMNS[] = {"left ", "middle ", "right "};
    const char *direction = grade_direction_name(line.step);
    if (grader->rows != 3 || grader->columns != 3 || grader->win != 3)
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
static void test_lines(grade_grader *grader, ttt_mark player, known_win *best) {
    for (int i = 0; i < grader->line_count && !grade_stopped(grader); i++) {
        grade_line line = grader->lines[i];
        grade_cells moves;
        if (!grade_plan_win(grader, player, line, &moves))
            continue;
        char place[GRADE_NAME_SIZE / 2];
        char name[GRADE_NAME_SIZE];
        name_line(grader, line, place, sizeof place);
        snprintf(name, sizeof name, "%c wins on %s", ttt_mark_char(player), place);
        bool passed = test(grader, (grade_script){.moves = &moves}, LINES, name);
        int merit = 1 + 2 * passed + (line.step.row && line.step.column);
        if (merit > best->merit)
            *best = (known_win){moves, merit};
    }
}

static bool same_direction(grade_line first, grade_line second) {
    return first.step.row == second.step.row && first.step.column == second.step.column;
}

static void test_last_cell(grade_grader *grader) {
    ttt_mark player = grader->rows * grader->columns % 2 ? TTT_X : TTT_O;
    for (int i = 0; i < grader->line_count; i++) {
        grade_cells cells;
        grade_cells moves;
        grade_line_cells(grader, grader->lines[i], &cells);
        if ((i > 0 && same_direction(grader->lines[i - 1], grader->lines[i])) ||
            !grade_plan(grader, (grade_wish){player, &cells, grade_win_for(player), true}, &moves))
            continue;
        char name[GRADE_NAME_SIZE];
        snprintf(name, sizeof name, "%c wins with the last cell, on a %s", ttt_mark_char(player),
                 grade_direction_name(grader->lines[i].step));
        test(grader, (grade_script){.moves = &moves}, LAST_CELL, name);
    }
}

/* The cells of two lines that cross, with the crossing last. */
static bool join(const grade_grader *grader, grade_line first, grade_line second,
                 grade_cells *both) {
    grade_cells lines[2];
    grade_line_cells(grader, first, &lines[0]);
    grade_line_cells(grader, second, &lines[1]);
    ttt_cell crossing = {0};
    both->count = 0;
    for (int i = 0; i < 2 * grader->win; i++) {
        ttt_cell cell = lines[i % 2].cells[i / 2];
        if (grade_contains(&lines[1 - i % 2], cell))
            crossing = cell;
        else
            both->cells[both->count++] = cell;
    }
    both->cells[both->count++] = crossing;
    return both->count == 2 * grader->win - 1;
}

static bool plan_double(grade_grader *grader, const char *const directions[2], grade_cells *moves) {
    const grade_line *lines = grader->lines;
    grade_cells both;
    for (int first = 0; first < grader->line_count; first++)
        for (int second = 0; second < grader->line_count; second++)
            if (strcmp(grade_direction_name(lines[first].step), directions[0]) == 0 &&
                strcmp(grade_direction_name(lines[second].step), directions[1]) == 0 &&
                join(grader, lines[first], lines[second], &both))
                return grade_plan(grader, (grade_wish){TTT_X, &both, TTT_X_WINS, false}, moves);
    return false;
}

static void test_doubles(grade_grader *grader) {
    static const char *const PAIRS[][2] = {
        {"row", "column"}, {"row", "falling diagonal"}, {"falling diagonal", "rising diagonal"}};
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        grade_cells moves;
        char name[GRADE_NAME_SIZE];
        snprintf(name, sizeof name, "X wins on a %s and a %s at once", PAIRS[i][0], PAIRS[i][1]);
        if (plan_double(grader, PAIRS[i], &moves))
            test(grader, (grade_script){.moves = &moves}, DOUBLES, name);
    }
}

static void test_ties(grade_grader *grader) {
    const grade_cells none = {.count = 0};
    grade_cells moves;
    for (int i = 1; i <= TIES; i++) {
        if (!grade_plan(grader, (grade_wish){TTT_X, &none, TTT_TIE, true}, &moves))
            break;
        char name[GRADE_NAME_SIZE];
        snprintf(name, sizeof name, "A full board is a tie, game %d", i);
        test(grader, (grade_script){.moves = &moves, .one_more = true}, FULL, name);
    }
}

/* Passes if the program asks again in any of the ways that it may. */
static grade_test try_offence(grade_grader *grader, grade_script script, const char *name) {
    bool passed = grade_referee(grader, script);
    grade_test outcome = grade_outcome(grader, passed, grade_offence_topic(script.offence), name);
    while (!passed && !grade_stopped(grader) &&
           (int)++script.retry < grade_retries(grader, script.offence))
        passed = grade_referee(grader, script);
    if (passed) {
        free(outcome.failure);
        outcome.failure = NULL;
    }
    return outcome;
}

/* Each player's moves from last to first. In a shortest win, the line still comes last. */
static grade_cells backwards(const grade_cells *moves) {
    grade_cells result = {.count = moves->count};
    for (int ply = 0; ply < moves->count; ply++) {
        int last = moves->count - 1 - (moves->count - 1 - ply) % 2;
        result.cells[ply] = moves->cells[last - ply + ply % 2];
    }
    return result;
}

/* The offence comes when the winner has some of the line and lacks some. A program that accepts
 * it or loses the turn gives the rest to the other player, so the win fails to come.
 *
 * A move off the board may be mistaken for a cell, and refused only because that cell is taken.
 * So it is tried again as the player's first move, in a game that begins elsewhere. */
static void test_offence(grade_grader *grader, ttt_mark player, grade_offence offence,
                         const grade_cells *moves) {
    int ply = offence < GRADE_ABOVE ? moves->count - 1 : 3;
    ply -= (ply % 2 == 0) != (player == TTT_X);
    if (ply < 2 || ply >= moves->count || !grade_offence_applies(grader, offence))
        return;
    char name[GRADE_NAME_SIZE];
    snprintf(name, sizeof name, "%c's move %s is refused", ttt_mark_char(player),
             grade_offence_name(grader, offence));
    grade_script script = {.moves = moves, .offends = true, .offence_at = ply, .offence = offence};
    grade_progress(grader, "test", grader->report->count + 1, 0);
    grade_test outcome = try_offence(grader, script, name);
    if (offence >= GRADE_ABOVE && !outcome.failure && !grade_stopped(grader)) {
        grade_cells other = backwards(moves);
        script.moves = &other;
        script.offence_at = player == TTT_O;
        outcome = try_offence(grader, script, name);
    }
    grade_add(grader, outcome);
}

static void test_offences(grade_grader *grader, const known_win wins[2]) {
    for (grade_offence offence = 0; offence < GRADE_OFFENCES; offence++)
        for (int side = 0; side < 2 && !grade_stopped(grader); side++) {
            int winner = offence < GRADE_ABOVE ? 1 - side : side;
            if (wins[winner].merit + 1 < wins[1 - winner].merit)
                winner = 1 - winner;
            test_offence(grader, side ? TTT_O : TTT_X, offence, &wins[winner].moves);
        }
}

void grade_two_players(grade_grader *grader) {
    known_win wins[2] = {0};
    test_lines(grader, TTT_X, &wins[0]);
    test_lines(grader, TTT_O, &wins[1]);
    test_last_cell(grader);
    test_doubles(grader);
    test_ties(grader);
    grade_near_misses(grader);
    test_offences(grader, wins);
    const known_win *win = &wins[wins[1].merit > wins[0].merit];
    test(grader, (grade_script){.moves = &win->moves, .one_more = true}, OVER,
         "The game is over after a win");
}
