/* The suites of tests. Each adds to the results until it is done or has stopped. */
#ifndef GRADE_SUITES_H
#define GRADE_SUITES_H

#include "grade/suites/suite.h"

/* For each side, a short game that it wins. The later tests reuse one that the program got right,
 * so that one fault costs marks once. */
typedef struct {
    grade_cells moves;
    int merit;
    bool passed;
} grade_known_win;

/* For two players. */
void grade_test_results(const grade_suite *suite, grade_known_win wins[2]);
void grade_test_near_misses(const grade_suite *suite);
void grade_test_refusals(const grade_suite *suite, const grade_known_win wins[2]);
void grade_test_every_ending(const grade_suite *suite);

/* The script for a bad move by `player` in such a game, whose moves it stores in `moves`. Its own
 * `moves` is NULL if the game is too short. */
grade_script grade_script_bad_move(const grade_suite *suite, const grade_known_win wins[2],
                                   ttt_mark player, grade_bad_move bad, grade_cells *moves);

void grade_test_computer(const grade_suite *suite);

/* What the sheet asks beyond the game, and two parts of that. */
void grade_test_sheet(const grade_suite *suite, const grade_known_win wins[2]);
void grade_test_quitting(const grade_suite *suite, const grade_cells *moves);
void grade_test_auto_mode(const grade_suite *suite, const grade_known_win wins[2]);

#endif
