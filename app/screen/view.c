#include "screen/view.h"

void add_button(screen_view *view, screen_area area, screen_command command) {
    if (view->button_count == MAX_BUTTONS)
        return;
    view->buttons[view->button_count].area = area;
    view->buttons[view->button_count++].command = command;
}

/* Where buttons overlap, the one drawn later is on top. */
screen_command command_for_click(const screen_view *view, int y, int x) {
    for (int i = view->button_count - 1; i >= 0; i--)
        if (area_holds(view->buttons[i].area, y, x))
            return view->buttons[i].command;
    return (screen_command){ACTION_NONE, 0};
}
