/* Grades someone's tic-tac-toe program by playing it at a terminal, as a person would.
 *
 * Each folder uses only those before it:
 *
 *   process  running a program
 *   read     boards, results and questions in its output
 *   play     one game with it, and the judgement of each answer
 *   learn    its menu, its moves and its words
 *   suites   the tests
 *   report   the mark and the feedback
 */
#ifndef GRADE_GRADE_H
#define GRADE_GRADE_H

#include "grade/play/settings.h"
#include "grade/report/report.h"

/* False if memory ran out. Either way, the report is the caller's to free. A process can run one
 * grading at a time. */
bool grade_run(const grade_settings *settings, grade_report *report);

#endif
