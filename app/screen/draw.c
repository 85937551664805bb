#include "screen/draw.h"

#include <curses.h>

#include "screen/board.h"
#include "screen/dialogs.h"
#include "screen/keys.h"
#include "screen/panel.h"

static int binding_width(const key_binding *binding) {
    char letter[2];
    return text_width(key_caption(binding->key, letter)) + 1 + text_width(binding->label);
}

/* A key with an empty label shares the label of the next, so no gap follows it. */
static int keys_width(const key_list *keys, int gap) {
    int total = -gap;
    for (const key_binding *binding = keys->bindings; binding->label; binding++)
        total += binding_width(binding) + (*binding->label ? gap : 0);
    return total;
}

static void draw_key_bar(screen_view *view, const screen_state *state) {
    screen_area bar = view->layout.bar;
    paint_with(INK_TEXT, PAPER_RAISED);
    paint_fill(bar, " ");

    key_list keys = current_keys(state);
    int gap = keys_width(&keys, 3) + 2 <= bar.width ? 3 : 2;
    int total = keys_width(&keys, gap);

    screen_pen pen = {bar, PAPER_RAISED, 0, total < bar.width ? (bar.width - total) / 2 : 1};
    for (const key_binding *binding = keys.bindings; binding->label; binding++) {
        int width = binding_width(binding);
        if (pen.column + width > bar.width)
            pen = (screen_pen){bar, PAPER_RAISED, pen.line + 1, 1};
        add_button(view, (screen_area){bar.y + pen.line, pen.column, 1, width}, binding->command);
        bool possible = action_is_possible(state, binding->command.action);
        char letter[2];
        pen_write(&pen, possible ? INK_KEY : INK_FAINT, "%s ", key_caption(binding->key, letter));
        pen_write(&pen, possible ? INK_TEXT : INK_FAINT, "%s", binding->label);
        pen.column += *binding->label ? gap : 0;
    }
}

static void draw_too_small(const screen_layout *layout) {
    screen_pen pen = {.area = {0, 0, LINES, COLS}};
    pen_write(&pen, INK_STRONG, "The window is too small.\n");
    pen_write(&pen, INK_TEXT, "Make it %dx%d, or press q to quit.", layout->needed_width,
              layout->needed_height);
}

void draw_screen(screen_view *view, screen_state *state) {
    view->layout = layout_for(state_board(state), LINES, COLS);
    view->button_count = 0;
    erase();
    if (!view->layout.fits) {
        draw_too_small(&view->layout);
    } else {
        if (state->dialog != DIALOG_NONE) {
            draw_dialog(view, state);
        } else {
            draw_board(view, state);
            draw_panel(view, state);
        }
        draw_key_bar(view, state);
    }
    refresh();
}
