/* The lines that can win: every run of K cells along a row, a column or a diagonal. Walk them with
 *
 *     for (ttt_line line = TTT_BEFORE_FIRST_LINE; ttt_line_next(board, &line);) */
#ifndef TTT_RULES_LINES_H
#define TTT_RULES_LINES_H

#include "rules/state.h"

typedef enum { TTT_ACROSS, TTT_DOWN, TTT_DOWN_RIGHT, TTT_DOWN_LEFT, TTT_DIRECTIONS } ttt_direction;

typedef struct {
    ttt_direction direction;
    ttt_cell start;
} ttt_line;

#define TTT_BEFORE_FIRST_LINE ((ttt_line){TTT_ACROSS, {0, -1}})

/* Moves on to the next line; false after the last. */
bool ttt_line_next(const ttt_board *board, ttt_line *line);

/* The cell `steps` from the line's start, which may be off either end. */
static inline ttt_cell ttt_line_cell(ttt_line line, int steps) {
    static const ttt_cell step[TTT_DIRECTIONS] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    return (ttt_cell){line.start.row + steps * step[line.direction].row,
                      line.start.column + steps * step[line.direction].column};
}

/* K when X fills the line, and -K when O does. */
int ttt_line_sum(const ttt_board *board, ttt_line line);

/* How many marks `mark` has on a line; -1 if the opponent has any, so that it cannot win. */
int ttt_line_progress(const ttt_board *board, ttt_line line, ttt_mark mark);

#endif
