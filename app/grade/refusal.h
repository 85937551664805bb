/* Moves that a program must refuse, with the turn kept. */
#ifndef GRADE_REFUSAL_H
#define GRADE_REFUSAL_H

#include "grade/grader.h"

typedef enum {
    GRADE_OTHERS_CELL,
    GRADE_OWN_CELL,
    GRADE_TWICE, /* the other's cell, twice running: two lost turns would cancel out */
    GRADE_ABOVE,
    GRADE_BELOW,
    GRADE_LEFT,
    GRADE_RIGHT,
    GRADE_OFFENCES
} grade_offence;

/* A program that reads a move in parts may ask again in any of these ways. */
typedef enum {
    GRADE_ASKS_WHOLE_AGAIN,
    GRADE_ASKS_PART_AT_ONCE,
    GRADE_ASKS_PART_AFTERWARDS
} grade_retry;

const char *grade_offence_topic(grade_offence offence);

/* How a test's name goes on after "A move", such as "above the board". */
const char *grade_offence_name(const grade_grader *grader, grade_offence offence);

/* Whether the offence can be typed in the program's format at all. */
bool grade_offence_applies(const grade_grader *grader, grade_offence offence);

/* How many of the ways to ask again are worth trying. */
int grade_retries(const grade_grader *grader, grade_offence offence);

/* Commits the offence for the player to move and checks that nothing comes of it. Then types the
 * good move `next`, whose answer is left for the caller to judge. */
bool grade_offend(grade_grader *grader, grade_offence offence, grade_retry retry, ttt_cell next);

#endif
