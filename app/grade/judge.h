/* Holds the program's last answer against the grader's board. A check that fails returns false
 * and leaves the reason in the grader's `expected` and `got`. */
#ifndef GRADE_JUDGE_H
#define GRADE_JUDGE_H

#include "grade/grader.h"

/* Whether the answer names a winner or a tie, rightly or not. */
bool grade_announces_result(const grade_grader *grader);

/* Whether it announces this result and no other. */
bool grade_announces(const grade_grader *grader, ttt_status result);

/* Checks that it announces the board's result, or else none and waits for a move. */
bool grade_check_status(grade_grader *grader);

/* The last board in the answer with at least `least_marks`, if the layout is known. */
bool grade_see_board(const grade_grader *grader, int least_marks, grade_picture *picture);

/* Whether a picture shows the board, if its first player is `first_mark` and its moves were typed
 * with no regard to `orientation`. */
bool grade_shows(const grade_picture *picture, const ttt_board *board, ttt_mark first_mark,
                 int orientation);

/* Checks that the board in the answer, if it has one, is the grader's. */
bool grade_check_board(grade_grader *grader);

/* What became of the program, such as "ended with status 1". */
void grade_describe_state(const grade_grader *grader, char *text, size_t size);

/* Fails with this reason, or with what the program did instead of going on if `got` is NULL. */
bool grade_fail(grade_grader *grader, const char *expected, const char *got);

#endif
