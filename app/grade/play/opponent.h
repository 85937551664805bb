/* A game against the program's own player, followed on its printed boards. */
#ifndef GRADE_OPPONENT_H
#define GRADE_OPPONENT_H

#include "grade/play/coverage.h"
#include "grade/play/dialogue.h"

/* Opens a game, takes the computer's move if it begins, and returns the person's side. */
ttt_mark grade_open_against_computer(grade_dialogue *dialogue);

/* Plays the person's move, which has been typed, then reads and judges the computer's. */
bool grade_follow_round(grade_dialogue *dialogue, ttt_cell cell);

/* Types the move first. */
bool grade_play_round(grade_dialogue *dialogue, ttt_cell cell);

/* Plays a whole game that aims at an ending not yet covered, and covers the one that it comes to.
 * Returns whether the program did right, and stores the person's side. */
bool grade_play_computer(grade_dialogue *dialogue, grade_planner *planner, grade_coverage *coverage,
                         ttt_mark *person);

#endif
