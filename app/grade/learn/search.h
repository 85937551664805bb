/* Finds the way into a program's game and how it takes moves, by trying.
 *
 * The screens that answers lead to form a tree. At each, the grader can type another answer or try
 * another format. Each step has a cost for how unlikely it is, and the cheapest comes next. */
#ifndef GRADE_SEARCH_H
#define GRADE_SEARCH_H

#include "grade/learn/trial.h"

/* Leaves the best opening, format and layout in the dialogue's profile, with the transcript of
 * their trial, and returns that trial. Its last fields tell what was seen in any. Its score is -1
 * if the program never waited for input. If there is a choice, it takes the game against the
 * computer only if `computer`. */
grade_trial grade_search(grade_dialogue *dialogue, grade_planner *planner, bool computer);

#endif
