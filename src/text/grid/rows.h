/* A board cut into rows, but not yet into cells. */
#ifndef TTT_TEXT_GRID_ROWS_H
#define TTT_TEXT_GRID_ROWS_H

#include "text/grid/readings.h"

/* Room for the largest board with a rule and two blank lines to each row. */
enum { TTT_MAX_ROWS = 5 * TTT_MAX_SIDE };

typedef struct {
    ttt_span text;
    const char *line; /* the start of its line, from which columns are counted */
} ttt_row;

typedef struct {
    ttt_row rows[TTT_MAX_ROWS];
    int count;
    ttt_terms terms;
    enum {
        TTT_LAYOUT_CUT,    /* rows end at a separator, and a blank is never a cell */
        TTT_LAYOUT_TYPED,  /* it may be one, as in "XO / X /   " */
        TTT_LAYOUT_FRAMED, /* cells may also be spread out evenly, as in "| X   O |" */
        TTT_LAYOUT_DRAWN   /* and with no frame, blanks may have been added or lost at the ends */
    } layout;
    bool wide;      /* some characters were two columns wide */
    char bar;       /* what is drawn between cells, or NUL */
    ttt_need gaps;  /* for the empty lines, which may be rows that lost their blanks */
    ttt_row header; /* the column labels, if `terms` counts any */
    ttt_row rule;   /* one of the rules between the rows, if any */
} ttt_rows;

static inline bool ttt_is_blank(ttt_span text) {
    return ttt_span_is_empty(ttt_span_trim(text, " \t\n"));
}

static inline bool ttt_rows_contain(const ttt_rows *rows, const char *set) {
    for (int i = 0; i < rows->count; i++)
        if (ttt_span_contains(rows->rows[i].text, set))
            return true;
    return false;
}

/* False if there is no room. */
static inline bool ttt_rows_add(ttt_rows *rows, ttt_span text) {
    if (rows->count == TTT_MAX_ROWS)
        return false;
    rows->rows[rows->count++] = (ttt_row){text, text.start};
    return true;
}

#endif
