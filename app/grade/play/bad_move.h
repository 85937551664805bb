/* Moves that a program must refuse, with the turn kept. */
#ifndef GRADE_BAD_MOVE_H
#define GRADE_BAD_MOVE_H

#include "grade/play/dialogue.h"

typedef enum {
    GRADE_OTHERS_CELL,
    GRADE_OWN_CELL,
    GRADE_TWICE, /* the other's cell, twice running: two lost turns would cancel out */
    GRADE_ABOVE,
    GRADE_BELOW,
    GRADE_LEFT,
    GRADE_RIGHT,
    GRADE_LETTERS_FOR_NUMBERS /* only a sheet asks for this one */
} grade_bad_move;

static inline bool grade_is_on_taken_cell(grade_bad_move bad) {
    return bad < GRADE_ABOVE;
}

/* How a test's name goes on after "A move", such as "above the board". */
const char *grade_bad_move_name(const grade_format *format, grade_bad_move bad);

/* Whether it can be typed in the program's format at all. */
bool grade_bad_move_applies(const grade_dialogue *dialogue, grade_bad_move bad);

/* The way of asking again to expect at an attempt, from 0: first the one that worked last, then the
 * others. False if it is not worth a try, in view of the attempts before. */
bool grade_choose_retry(const grade_dialogue *dialogue, grade_bad_move bad, int attempt,
                        grade_retry *retry);

/* Makes the bad move for the player to move and checks that nothing comes of it. Then types the
 * good move `next`, whose answer is left for the caller to judge. */
bool grade_try_bad_move(grade_dialogue *dialogue, grade_bad_move bad, grade_retry retry,
                        ttt_cell next);

#endif
