/* A view is what was last put on the screen, which is what a click refers to. */
#ifndef SCREEN_VIEW_H
#define SCREEN_VIEW_H

#include "screen/actions.h"
#include "screen/layout.h"

enum { MAX_BUTTONS = 2 * TTT_MAX_CELLS + 32 }; /* the cells, the list of moves and the keys */

typedef struct {
    screen_layout layout;
    int beat; /* counts up while a task runs, to animate the wait */
    int button_count;
    struct {
        screen_area area;
        screen_command command;
    } buttons[MAX_BUTTONS];
} screen_view;

screen_command command_for_click(const screen_view *view, int y, int x);
void add_button(screen_view *view, screen_area area, screen_command command);

#endif
