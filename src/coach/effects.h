/* What a move does that only some rule sets know of: it wins a small board, sends the opponent
 * to one, leaves a mark about to vanish, or leaves few safe cells. */
#ifndef TTT_COACH_EFFECTS_H
#define TTT_COACH_EFFECTS_H

#include "coach/phrases.h"

typedef enum { TTT_PRESENT, TTT_PAST } ttt_tense;

/* Writes `lead`, and then the effects of a legal move as a clause that starts with its verb.
 * Returns false, having written nothing, if it has none. */
bool ttt_say_effects(ttt_sentence *sentence, ttt_cell move, ttt_tense tense, const char *lead);

/* "the top row", or for small boards "a line of small boards". */
void ttt_say_winning_line(ttt_sentence *sentence, const ttt_facts *facts);

#endif
