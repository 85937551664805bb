/* Sentences that are longer than a line. */
#ifndef COMMON_WRAP_H
#define COMMON_WRAP_H

/* Prints a sentence in lines of up to 80 columns, the first of which is `indent` columns along.
 * A line never ends between the row and the column of a cell. */
void print_wrapped(int indent, const char *text);

#endif
