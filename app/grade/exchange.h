/* A game against the program's own player, followed on its printed boards. */
#ifndef GRADE_EXCHANGE_H
#define GRADE_EXCHANGE_H

#include "grade/grader.h"

typedef enum {
    GRADE_FINE,
    GRADE_WRONG_STATUS, /* for the grader's board as it now stands */
    GRADE_WRONG_MOVE
} grade_finding;

/* Opens a game, takes the computer's move if it begins, and returns the person's side. */
ttt_mark grade_open_against_computer(grade_grader *grader);

/* Plays the person's move, which has been typed, then reads and judges the computer's. */
grade_finding grade_exchange(grade_grader *grader, ttt_cell cell);

#endif
