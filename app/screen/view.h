/* Drawing. A view is what was last put on the screen, which is what a click refers to. */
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

/* Draws the whole screen. It changes nothing in the state but to keep the help's scrolling within
 * its text. */
void view_draw(screen_view *view, screen_state *state);

screen_command command_for_click(const screen_view *view, int y, int x);

/* The parts of view_draw, a file each, and what they share. */
void draw_board(screen_view *view, const screen_state *state);
void draw_mark(screen_area area, ttt_mark mark);
void draw_panel(screen_view *view, const screen_state *state);
void draw_dialog(screen_view *view, screen_state *state);
void add_button(screen_view *view, screen_area area, screen_command command);

/* A free cell's value to the player who would move there. */
typedef struct {
    screen_ink ink;
    char text[32];
} value_label;

/* In words if they fit the width, else as "W3", else as "W". */
value_label label_value(const screen_state *state, ttt_cell cell, int width);

#endif
