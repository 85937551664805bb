#include "screen/layout.h"

enum {
    LABEL_WIDTH = 4,
    MIN_WIDTH = 32,
    GAP = 2, /* between the board and a panel beside it */
    SIDE_MIN_WIDTH = 26,
    SIDE_MAX_WIDTH = 38,
    SIDE_MIN_HEIGHT = 13,
    SIDE_FULL_HEIGHT = 20,
    BELOW_MIN_HEIGHT = 7,
    BELOW_MAX_HEIGHT = 10,
    BELOW_MAX_WIDTH = 64,
    /* A scale is the height of a ruled cell, or one of these two compact ones. */
    SCALE_COMPACT = 0,
    SCALE_TIGHT = -1,
    MAX_SCALE = 15
};

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static int bar_height(int width) {
    return width >= 76 ? 1 : width >= 42 ? 2 : 3;
}

/* A character is about twice as tall as it is wide, so these cells look square. The marks of
 * heights 1 and 3 have an odd width, and so must their cells. */
static void size_grid(screen_layout *layout, const ttt_board *board, int scale) {
    layout->ruled = scale > SCALE_COMPACT;
    layout->pitch_y = layout->ruled ? scale + 1 : 1;
    layout->pitch_x = scale < 1 ? scale + 3 : 2 * scale + 2 + (scale != 1 && scale != 3);
    layout->grid.height = ttt_board_rows(board) * layout->pitch_y + layout->ruled;
    layout->grid.width = ttt_board_columns(board) * layout->pitch_x + (scale != SCALE_COMPACT);
    layout->small_side = ttt_board_small_side(board);
    if (layout->small_side > 0) {
        int gaps = ttt_board_rows(board) / layout->small_side - 1;
        layout->gap_y = 1;
        layout->gap_x = layout->ruled ? 2 : 1 + (scale == SCALE_TIGHT);
        layout->grid.height += gaps * layout->gap_y;
        layout->grid.width += gaps * layout->gap_x;
    }
}

static bool place_beside(screen_layout *layout) {
    screen_area body = layout->body;
    screen_area *grid = &layout->grid;
    int spare = body.width - LABEL_WIDTH - grid->width - GAP - 1;
    if (spare < SIDE_MIN_WIDTH || body.height < SIDE_MIN_HEIGHT || body.height <= grid->height)
        return false;
    int width = clamp(spare, SIDE_MIN_WIDTH, SIDE_MAX_WIDTH);
    int gap = clamp((spare - width) / 3, 0, 4) + GAP;
    int height = clamp(grid->height, SIDE_FULL_HEIGHT, body.height);
    height = clamp(height, 0, body.height);
    grid->y = (body.height - grid->height + 1) / 2;
    grid->x = LABEL_WIDTH + (spare - width - gap + GAP) / 2;
    layout->panel =
        (screen_area){(body.height - height + 1) / 2, grid->x + grid->width + gap, height, width};
    layout->panel_beside = true;
    return true;
}

static bool place_below(screen_layout *layout) {
    screen_area body = layout->body;
    screen_area *grid = &layout->grid;
    int spare = body.height - 1 - grid->height;
    if (spare < BELOW_MIN_HEIGHT || body.width < MIN_WIDTH ||
        body.width < LABEL_WIDTH + grid->width)
        return false;
    int height = clamp(spare, BELOW_MIN_HEIGHT, BELOW_MAX_HEIGHT);
    int width = clamp(body.width - 2, 0, BELOW_MAX_WIDTH);
    grid->y = 1 + (spare - height) / 2;
    grid->x = clamp((body.width - grid->width) / 2, LABEL_WIDTH, body.width);
    layout->panel = (screen_area){grid->y + grid->height, (body.width - width) / 2, height, width};
    return true;
}

screen_layout layout_for(const ttt_board *board, int height, int width) {
    int bar = bar_height(width);
    screen_layout layout = {.body = {0, 0, height - bar, width},
                            .bar = {height - bar, 0, bar, width}};
    for (int scale = MAX_SCALE; scale >= SCALE_TIGHT && !layout.fits; scale--) {
        size_grid(&layout, board, scale);
        layout.fits = place_beside(&layout) || place_below(&layout);
    }
    if (!layout.fits) {
        layout.needed_width = LABEL_WIDTH + layout.grid.width + GAP + SIDE_MIN_WIDTH + 1;
        layout.needed_height = clamp(layout.grid.height + 1, SIDE_MIN_HEIGHT, TTT_MAX_SIDE + 1) +
                               bar_height(layout.needed_width);
    }
    return layout;
}

screen_area layout_cell(const screen_layout *layout, ttt_cell cell) {
    int y = layout->grid.y + cell.row * layout->pitch_y;
    int x = layout->grid.x + cell.column * layout->pitch_x;
    if (layout->small_side > 0) {
        y += cell.row / layout->small_side * layout->gap_y;
        x += cell.column / layout->small_side * layout->gap_x;
    }
    if (!layout->ruled)
        return (screen_area){y, x, 1, 3};
    return (screen_area){y + 1, x + 1, layout->pitch_y - 1, layout->pitch_x - 1};
}

screen_area layout_span(const screen_layout *layout, ttt_cell first, ttt_cell last) {
    screen_area from = layout_cell(layout, first);
    screen_area to = layout_cell(layout, last);
    return (screen_area){from.y, from.x, to.y + to.height - from.y, to.x + to.width - from.x};
}
