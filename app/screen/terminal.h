/* The terminal: taking it over, reading keys and clicks, and always giving it back. */
#ifndef SCREEN_TERMINAL_H
#define SCREEN_TERMINAL_H

#include <stdbool.h>

typedef enum {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_PASTE,  /* text was pasted; none of it arrives as keys */
    EVENT_REDRAW, /* the window has changed size, or the game is back from Ctrl-Z */
    EVENT_END     /* Ctrl-C, a hang-up or another request to end */
} event_kind;

typedef struct {
    event_kind kind;
    int key;  /* a character, or one of curses' KEY_ codes */
    int y, x; /* where the click was */
} terminal_event;

enum { WAIT_FOR_EVER = -1 };

/* Starts curses, or reports why it cannot and returns false. */
bool terminal_open(void);

/* The next event, waiting at most that long for it. Signals take effect here and nowhere else, so
 * none can cut a save short. */
terminal_event terminal_read(int milliseconds);

/* Puts the terminal and the signals back as they were. Returns the signal that asked for the end,
 * or 0. */
int terminal_close(void);

#endif
