#include "screen/grid.h"

#include <string.h>

#include "screen/mark.h"
#include "screen/small_boards.h"

bool cells_are_numbered(const screen_state *state) {
    char label[TTT_CELL_TEXT_SIZE];
    return ttt_column_write(0, state->numbering, label, sizeof label) == 0;
}

/* Where cells have one number each, a row is labelled with its first. The cursor's row and column
 * are in bold. */
static void draw_labels(const screen_layout *layout, const screen_state *state) {
    const ttt_board *board = state_board(state);
    ttt_cell cursor = state_is_over(state) ? (ttt_cell){-1, -1} : state->cursor;
    bool numbered = cells_are_numbered(state);
    char label[TTT_CELL_TEXT_SIZE];
    for (int row = 0; row < ttt_board_rows(board) && !(numbered && layout->ruled); row++) {
        screen_area area = layout_cell(layout, (ttt_cell){row, 0});
        int width = (int)ttt_row_write(board, row, state->numbering, label, sizeof label);
        paint_with(row == cursor.row ? INK_STRONG : INK_FAINT, PAPER_PLAIN);
        paint_text(area.y + (area.height - 1) / 2, layout->grid.x - 1 - width, label);
    }
    for (int column = 0; column < ttt_board_columns(board) && !numbered; column++) {
        screen_area area = layout_cell(layout, (ttt_cell){0, column});
        int width = (int)ttt_column_write(column, state->numbering, label, sizeof label);
        if (width >= layout->pitch_x && strchr("13579", label[width - 1]))
            continue; /* there is room only for every other one */
        paint_with(column == cursor.column ? INK_STRONG : INK_FAINT, PAPER_PLAIN);
        paint_text(layout->grid.y - 1, area.x + (area.width - width + (width > 1)) / 2, label);
    }
}

/* Divides an area into cells of that pitch. */
static void draw_lines(screen_area area, int pitch_y, int pitch_x) {
    for (int x = pitch_x - 1; x < area.width; x += pitch_x)
        paint_fill((screen_area){area.y, area.x + x, area.height, 1}, symbol("│", "|"));
    for (int y = pitch_y - 1; y < area.height; y += pitch_y)
        for (int x = 0; x < area.width; x++)
            paint_text(area.y + y, area.x + x,
                       (x + 1) % pitch_x ? symbol("─", "-") : symbol("┼", "+"));
}

static screen_area small_area(const screen_layout *layout, ttt_cell centre) {
    int reach = layout->small_side / 2;
    return layout_span(layout, (ttt_cell){centre.row - reach, centre.column - reach},
                       (ttt_cell){centre.row + reach, centre.column + reach});
}

/* Those that may be played in have a frame in the mover's colour. The one that a move at the
 * cursor would send the other player to has a dashed frame in theirs, unless it is the very one
 * that the mover must play in. */
static void draw_small_boards(const screen_layout *layout, const screen_state *state) {
    const ttt_board *board = state_advised_board(state);
    ttt_mark mover = ttt_board_turn(board);
    ttt_cell next = state_person_to_move(state) ? playable_after(board, state->cursor).only
                                                : (ttt_cell){-1, -1};
    int side = layout->small_side;
    for (ttt_cell at = {side / 2, 0}; at.row < ttt_board_rows(board); at.row += side) {
        for (at.column = side / 2; at.column < ttt_board_columns(board); at.column += side) {
            screen_area area = small_area(layout, at);
            paint_with(INK_GRID, PAPER_PLAIN);
            draw_lines(area, layout->pitch_y, layout->pitch_x);
            if (same_cell(at, next) && !same_cell(at, playable_now(board).only)) {
                paint_with(mark_ink((ttt_mark)-mover), PAPER_PLAIN);
                paint_frame(area_around(area), FRAME_DASHED);
            } else if (small_board_is_playable(board, at)) {
                paint_with(mark_ink(mover), PAPER_PLAIN);
                paint_frame(area_around(area), FRAME_ROUND);
            }
        }
    }
}

void draw_grid(const screen_layout *layout, const screen_state *state) {
    const ttt_board *board = state_board(state);
    ttt_cell last = {ttt_board_rows(board) - 1, ttt_board_columns(board) - 1};
    screen_area all = layout_span(layout, (ttt_cell){0, 0}, last);
    int side = layout->small_side;
    paint_with(INK_GRID, PAPER_PLAIN);
    if (layout->ruled && side > 0)
        draw_small_boards(layout, state);
    else if (layout->ruled)
        draw_lines(all, layout->pitch_y, layout->pitch_x);
    else if (side > 0)
        draw_lines(all, side + layout->gap_y, side * layout->pitch_x + layout->gap_x);
    draw_labels(layout, state);
}

/* In a review, a board that the move itself has won stays open, to show the other choices there. */
void draw_won_boards(const screen_layout *layout, const screen_state *state) {
    const ttt_board *board = state_board(state);
    ttt_cell line[TTT_MAX_SIDE];
    int length = ttt_board_winning_line(board, line);
    ttt_cell last = state_last_move(state);
    int side = layout->small_side;
    for (ttt_cell at = {side / 2, 0}; side > 0 && at.row < ttt_board_rows(board); at.row += side) {
        for (at.column = side / 2; at.column < ttt_board_columns(board); at.column += side) {
            bool wins = is_among(at, line, length);
            ttt_status status =
                ttt_board_small_status(wins ? board : state_advised_board(state), at);
            if (status != TTT_X_WINS && status != TTT_O_WINS)
                continue;
            ttt_mark owner = status == TTT_X_WINS ? TTT_X : TTT_O;
            bool latest = same_cell(small_board_at(board, last), at);
            screen_area area = small_area(layout, at);
            paint_with(mark_ink(owner), wins ? PAPER_INVERSE : PAPER_RAISED);
            paint_fill(area, " ");
            draw_mark(area, owner);
            if (latest)
                paint_frame(area, FRAME_CORNERS);
        }
    }
}
