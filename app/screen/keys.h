/* The keys. One list for each part of the game says both what they do and what the key bar shows,
 * so the two cannot disagree. */
#ifndef SCREEN_KEYS_H
#define SCREEN_KEYS_H

#include "screen/actions.h"

typedef struct {
    int key;
    screen_command command;
    const char *label; /* NULL keeps it off the key bar */
} key_binding;

enum { MAX_BINDINGS = 20 };

typedef struct {
    key_binding bindings[MAX_BINDINGS]; /* ended by a key of 0 */
} key_list;

/* The keys that work now. */
key_list current_keys(const screen_state *state);

screen_command command_for_key(const screen_state *state, int key);

/* A key as the key bar names it; `letter` is room for the name. */
const char *key_caption(int key, char letter[2]);

#endif
