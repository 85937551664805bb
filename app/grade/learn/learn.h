/* Learns how to talk to a program. Both steps add what they found to `notes`, a line a fact. */
#ifndef GRADE_LEARN_H
#define GRADE_LEARN_H

#include "grade/play/dialogue.h"
#include "grade/play/plan.h"

/* Fills the dialogue's profile with the opening, the format and the layout, or gives up. */
void grade_learn_game(grade_dialogue *dialogue, grade_planner *planner, grade_text *notes);

/* Plays to each result a few times, so that the phrasebook learns the program's words for it. */
void grade_learn_phrases(grade_dialogue *dialogue, grade_planner *planner, grade_text *notes);

#endif
