/* The text of a board may be cut into rows and cells in many ways: is "---" a rule or a row, and
 * is a blank a cell or a gap? Each way that the text allows is tried, as a reading. The best is the
 * board, and if two are equally good the text is refused.
 *
 *     glyphs                   the text in plain ASCII
 *     list, picture            its rows, less rules (ruling) and labels
 *     bars, split, spacing     their cells
 *     cells                    the mark that each stands for
 *     readings                 the choice */
#ifndef TTT_TEXT_GRID_READINGS_H
#define TTT_TEXT_GRID_READINGS_H

#include "text/grid/cells.h"

/* What a reading needs before it may be the answer. Without that it can only stop a worse one. */
typedef enum { TTT_NEEDS_NOTHING, TTT_NEEDS_SQUARE, TTT_NEEDS_SIZE } ttt_need;

/* What was assumed on the way to a reading. */
typedef struct {
    ttt_need need;
    bool strained;     /* it takes the sign for an empty cell to be something else too */
    int rows, columns; /* as many as there are labels for, or 0 */
} ttt_terms;

/* One reading, built a cell at a time. Start it with ttt_reading_start. */
typedef struct {
    ttt_terms terms;
    int rows, columns, count;
    ttt_sign signs[TTT_MAX_CELLS];
    ttt_error fault; /* the first, if any */
} ttt_reading;

typedef struct {
    int rows, columns; /* 0 for none */
} ttt_shape;

/* All the readings so far. Zero it, but for the size asked. */
typedef struct {
    ttt_shape asked;
    int merit; /* of `best`; 0 if every reading has failed */
    ttt_grid best;
    bool unsure;           /* `best` lacks what it needs */
    ttt_shape rival;       /* of another board as good */
    ttt_shape squarest;    /* 3x3 if any reading gave that, or else any other square */
    ttt_shape smallest[2]; /* from 3x3 up: of the strained readings, and of the others */
    int progress;          /* how far the reading got whose `fault` is kept */
    ttt_error fault;
} ttt_readings;

static inline void ttt_terms_need(ttt_terms *terms, ttt_need need) {
    terms->need = need > terms->need ? need : terms->need;
}

void ttt_reading_start(ttt_reading *reading, ttt_terms terms);
void ttt_reading_add(ttt_reading *reading, ttt_span cell);

/* A row with no cells is no row. */
void ttt_reading_end_row(ttt_reading *reading);

/* Weighs a finished reading against the others. Returns whether it is a board at all. */
bool ttt_readings_offer(ttt_readings *readings, const ttt_reading *reading);

/* The board, or NULL and why there is none. */
const ttt_grid *ttt_readings_choose(const ttt_readings *readings, ttt_error *error);

#endif
