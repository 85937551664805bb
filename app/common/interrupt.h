/* Ctrl-C as a request to stop a search, so that the command can still say what it has found. */
#ifndef COMMON_INTERRUPT_H
#define COMMON_INTERRUPT_H

#include <stdbool.h>

void catch_interrupts(void);

/* Whether Ctrl-C has been pressed since catch_interrupts. */
bool was_interrupted(void);

/* Gives Ctrl-C its usual meaning again. */
void release_interrupts(void);

#endif
