/* Tries out the opening and the format in the dialogue's profile on the program. */
#ifndef GRADE_TRIAL_H
#define GRADE_TRIAL_H

#include "grade/play/dialogue.h"
#include "grade/play/plan.h"

typedef struct {
    int score;   /* the evidence for the format; more is better */
    bool enough; /* to grade by */
    bool sure;   /* no other format need be tried */
    bool computer;
    int layout, orientation;

    /* What else was seen. */
    bool timed_out;
    bool took_moves;   /* its boards followed the moves */
    bool moves_itself; /* a board gained two marks for one move */
} grade_trial;

/* Plays a few short wins, and looks for the moves on the printed boards and for an end on exactly
 * the last move. Unless it is `patient`, it stops after a first game that shows neither. */
grade_trial grade_try_two_players(grade_dialogue *dialogue, grade_planner *planner, bool patient);

/* Makes one move in each of a few games, and looks for it and an answer on the printed board. */
grade_trial grade_try_computer(grade_dialogue *dialogue);

#endif
