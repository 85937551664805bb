/* Telling the rows of a picture from the rules that are drawn between them. */
#ifndef TTT_TEXT_GRID_RULING_H
#define TTT_TEXT_GRID_RULING_H

#include "text/grid/rows.h"

/* Whether the line can only be a rule, in a picture that has `bar` between its cells. */
bool ttt_is_rule(ttt_span line, char bar);

typedef void ttt_rows_fn(const ttt_rows *rows, void *context);

/* Calls `take` with the rows that are left by each way of taking the rules out of `lines`. */
void ttt_remove_rules(const ttt_rows *lines, ttt_rows_fn *take, void *context);

#endif
