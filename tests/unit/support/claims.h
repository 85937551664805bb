/* Reading the coach's sentences back. */
#ifndef TESTS_CLAIMS_H
#define TESTS_CLAIMS_H

#include <ttt/ttt.h>

typedef struct {
    char text[512];
} claim;

/* A sentence with each place of the 3x3 board put as numbers from 0, as on other boards. Where it
 * gives both, they must agree, or the name is left in. */
claim in_numbers(const char *text);

/* Whether `phrase` is in the text just before a cell's numbers, and if so the cell. */
bool names_cell(const char *text, const char *phrase, ttt_cell *cell);

#endif
