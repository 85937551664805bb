/* Holds the program's last answer against the grader's board. A check that fails returns false
 * and leaves the reason in the dialogue's `fault`. */
#ifndef GRADE_JUDGE_H
#define GRADE_JUDGE_H

#include "grade/play/dialogue.h"

/* Checks that it announces the board's result, or else none and waits for a move. */
bool grade_check_status(grade_dialogue *dialogue);

/* Whether a picture shows the board, if its first player is `first_mark` and its moves were typed
 * with no regard to `orientation`. */
bool grade_shows(const grade_picture *picture, const ttt_board *board, ttt_mark first_mark,
                 int orientation);

/* Checks that the board in the answer, if it has one, is the grader's. */
bool grade_check_board(grade_dialogue *dialogue);

/* Fails with this reason, or with what the program did instead of going on if `got` is NULL. */
bool grade_fail(grade_dialogue *dialogue, grade_cause cause, const char *expected, const char *got);

#endif
