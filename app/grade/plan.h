/* Makes up the games of the tests. The library says what each move does; the same board always
 * gets the same games. Planning uses the grader's game, so it is done between runs. */
#ifndef GRADE_PLAN_H
#define GRADE_PLAN_H

#include "grade/grader.h"

typedef struct {
    ttt_cell cells[TTT_MAX_CELLS];
    int count;
} grade_cells;

/* A game to make up, in which `player` marks `cells` in their order. Unless the game is to go on,
 * the last of them is its last move. */
typedef struct {
    ttt_mark player;
    const grade_cells *cells;
    ttt_status result;
    bool fills_board; /* or else it is as short as can be, and one move more if it goes on */
} grade_wish;

/* The moves of such a game, or false if none was found. */
bool grade_plan(grade_grader *grader, grade_wish wish, grade_cells *moves);

/* The shortest game that `player` wins on a line. */
bool grade_plan_win(grade_grader *grader, ttt_mark player, grade_line line, grade_cells *moves);

void grade_line_cells(const grade_grader *grader, grade_line line, grade_cells *cells);
bool grade_contains(const grade_cells *cells, ttt_cell cell);

/* The empty cells of the grader's board, row by row. */
void grade_free_cells(const grade_grader *grader, grade_cells *cells);

void grade_shuffle(grade_grader *grader, grade_cells *cells);

/* The moves of the grader's game. */
void grade_moves_played(const grade_grader *grader, grade_cells *moves);

/* Takes moves back until `count` are left. */
void grade_rewind(grade_grader *grader, int count);

ttt_status grade_win_for(ttt_mark player);

/* "row", "column", "falling diagonal" or "rising diagonal". */
const char *grade_direction_name(ttt_cell step);

#endif
