#include "common/interrupt.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interrupted;
static struct sigaction usual;

static void note_interrupt(int number) {
    (void)number;
    interrupted = 1;
}

void catch_interrupts(void) {
    interrupted = 0;
    /* A shell has a background job ignore Ctrl-C, and it should go on doing so. */
    sigaction(SIGINT, NULL, &usual);
    if (usual.sa_handler != SIG_IGN)
        sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, NULL);
}

bool was_interrupted(void) {
    return interrupted != 0;
}

void release_interrupts(void) {
    sigaction(SIGINT, &usual, NULL);
}
