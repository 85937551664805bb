/* How a program wants its moves typed. */
#ifndef GRADE_FORMAT_H
#define GRADE_FORMAT_H

#include "grade/read/text.h"
#include <ttt/ttt.h>

enum { GRADE_MAX_TEMPLATE = 80, GRADE_MOVE_SIZE = 128 };

/* Bits of an orientation. Neither changes what a line is, so only a printed board reveals them. */
enum { GRADE_COLUMN_FIRST = 1, GRADE_BOTTOM_UP = 2, GRADE_ORIENTATIONS = 4 };

typedef struct {
    const char *template;                        /* with {row}, {col}, {cell} and \n */
    int first;                                   /* the number of the first row, column or cell */
    char row_letter, column_letter, cell_letter; /* if not 0, that is a letter, from this one */
    int orientation;
} grade_format;

/* Why `template` cannot be a move's template, or NULL if it can. */
const char *grade_check_template(const char *template);

bool grade_format_numbers_cells(const grade_format *format);
int grade_format_lines(const grade_format *format);

/* The cell that is meant when `cell` is typed with no regard to the orientation. */
ttt_cell grade_orient(const ttt_board *board, int orientation, ttt_cell cell);

/* What to type for a cell, which may be off the board, with `newline` between its lines. False if
 * the format has no way to say it, as for the letter before "a". */
bool grade_format_move(const grade_format *format, const ttt_board *board, ttt_cell cell,
                       char newline, char text[GRADE_MOVE_SIZE]);

/* The lines of a move with a letter in place of each number. */
void grade_format_fill(const grade_format *format, char letter, char text[GRADE_MOVE_SIZE]);

/* Appends a phrase such as: the row and column, from 1, as in "1 3" for the top right corner. */
void grade_format_describe(const grade_format *format, const ttt_board *board, grade_text *text);

#endif
