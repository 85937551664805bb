/* A naive model of each rule set, as a second opinion on src/rules/. It keeps nothing but the
 * moves, works everything out from them afresh, and shares no code with the library. */
#ifndef TESTS_MODEL_H
#define TESTS_MODEL_H

#include <ttt/ttt.h>

typedef struct {
    ttt_rules rules;
    int rows, columns, win;
    int count;
    ttt_cell moves[TTT_MAX_CELLS];
} model;

ttt_mark model_at(const model *game, ttt_cell cell);
ttt_status model_status(const model *game);

/* Ultimate's small board that holds `cell`. */
ttt_status model_small_status(const model *game, ttt_cell cell);

/* Whether the mover may play there in an unfinished game. */
bool model_allows(const model *game, ttt_cell cell);

#endif
