/* Reads the end of a game in the program's own words, by its phrasebook. */
#ifndef GRADE_ENDING_H
#define GRADE_ENDING_H

#include "grade/play/dialogue.h"

/* Lets the phrasebook hear the last answer, for the grader's board as it stands. */
void grade_hear(grade_dialogue *dialogue);

/* For a finished board whose result the answer does not plainly announce: whether it does so in
 * other words. It gives up if it cannot tell, and before the phrases are learned it only notes
 * that there are some to learn. */
bool grade_announces_otherwise(grade_dialogue *dialogue);

/* Whether the answer looks like the end of a game: words not used in play, and no crash. */
bool grade_may_end_game(const grade_dialogue *dialogue);

/* Whether the program died of a signal, or ended with an error and a trace of it. */
bool grade_crashed(const grade_dialogue *dialogue);

/* Whether it has ended in any other way. */
bool grade_has_ended(const grade_dialogue *dialogue);

#endif
