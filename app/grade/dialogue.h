/* One game's conversation with the program. Each step leaves the program's answer in the grader's
 * `reply` and `verdict`, and adds to its `moves` and `transcript`. */
#ifndef GRADE_DIALOGUE_H
#define GRADE_DIALOGUE_H

#include "grade/grader.h"

enum { GRADE_LAST_LINE = GRADE_MOVE_SIZE };

/* Empties the board, starts the program, and answers what it asks before the first move. */
void grade_open(grade_grader *grader);

/* Types the lines `first` to `last` of a move, from 0. It stops short if the program announces a
 * result or does not wait, and then returns false. The grader's board stays as it is. */
bool grade_type_move(grade_grader *grader, ttt_cell cell, int first, int last);

/* Adds a move to `moves`, for the player whose turn it is, with a remark or "". */
void grade_note_move(grade_grader *grader, ttt_cell cell, const char *remark);

/* The mark that the program shows for one of the grader's sides: 'X' or 'O'. */
char grade_shown_mark(const grade_grader *grader, ttt_mark side);

/* Learns that the side that moves first is shown as `mark`, and names both sides to suit. */
void grade_set_first_mark(grade_grader *grader, ttt_mark mark);

void grade_close(grade_grader *grader);

#endif
