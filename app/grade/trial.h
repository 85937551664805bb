/* Tries out the grader's current format on the program. */
#ifndef GRADE_TRIAL_H
#define GRADE_TRIAL_H

#include "grade/grader.h"

typedef struct {
    int score;   /* the evidence for the format; more is better */
    bool enough; /* to grade by */
    bool sure;   /* no other format need be tried */
    int layout, orientation;

    /* What else was seen. */
    bool timed_out;
    bool took_moves;     /* its boards followed the moves */
    bool unknown_winner; /* a win went to a name that the grader does not know */
    bool moves_itself;
} grade_trial;

/* Plays a few short wins, and looks for a result on exactly the last move of each. */
grade_trial grade_try_two_players(grade_grader *grader);

/* Makes one move in each of a few games, and looks for it and an answer on the printed board. */
grade_trial grade_try_computer(grade_grader *grader);

#endif
