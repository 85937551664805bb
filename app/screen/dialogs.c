/* The help, and the choices for a new game. */
#include "screen/dialogs.h"

/* Draws a titled frame in the middle of the window, and returns a pen for its inside. */
static screen_pen open_box(const screen_view *view, const char *title, int lines, int columns) {
    screen_area body = view->layout.body;
    int padding = body.height >= lines + 4;
    int height = lines + 2 <= body.height ? lines + 2 + 2 * padding : body.height;
    int width = columns + 6 <= body.width ? columns + 6 : body.width;
    int margin = width < columns + 6 ? 2 : 3;
    screen_area box = {(body.height - height) / 2, (body.width - width) / 2, height, width};
    paint_with(INK_GRID, PAPER_PLAIN);
    paint_frame(box, FRAME_ROUND);
    paint_with(INK_STRONG, PAPER_PLAIN);
    paint_centred(box, 0, title);
    return (screen_pen){.area = {box.y + 1 + padding, box.x + margin, height - 2 - 2 * padding,
                                 width - 2 * margin}};
}

static void write_help(screen_pen *pen, const ttt_board *board) {
    enum { KEY_WIDTH = 14 };
    static const char *const entries[][2] = {
        {"Arrows, hjkl", "move the cursor"},
        {"Enter, Space", "place your mark; or click a cell"},
        {"u, r", "undo and redo"},
        {"t", "a hint, with its reason"},
        {"v", "each free cell's value with best play. W3 wins in 3 moves, counting both sides'; "
              "L4 loses in 4; T ties; ? is not solved"},
        {"n", "a new game: size, line, opponent and side"},
        {"a", "after the game: play again"},
        {"e", "after the game: review it. Arrows step, m finds the next mistake, and Enter "
              "plays on from there"},
        {"q", "quit; ttt play --resume brings the game back"},
    };
    pen_write(pen, INK_TEXT,
              "Take turns. The first to get %d in a row wins: across, down or diagonally.\n\n",
              ttt_board_win(board));
    for (size_t i = 0; i < sizeof entries / sizeof entries[0]; i++) {
        pen_write(pen, INK_KEY, "%s", entries[i][0]);
        screen_pen words = {pen->area, pen->paper, pen->line, 0};
        words.area.x += KEY_WIDTH;
        words.area.width -= KEY_WIDTH;
        pen_write(&words, INK_TEXT, "%s\n", entries[i][1]);
        *pen = (screen_pen){pen->area, pen->paper, words.line, 0};
    }
}

static void draw_help(screen_view *view, screen_state *state) {
    enum { WIDTH = 62 };
    /* A pen with no height draws nothing, so this measures the text. */
    int body_width = view->layout.body.width;
    screen_pen trial = {.area.width = body_width < WIDTH + 6 ? body_width - 4 : WIDTH};
    write_help(&trial, state_board(state));

    screen_pen pen = open_box(view, " How to play ", trial.line, trial.area.width);
    int hidden = trial.line - pen.area.height;
    state->help_scroll = state->help_scroll > hidden ? hidden : state->help_scroll;
    state->help_scroll = state->help_scroll < 0 ? 0 : state->help_scroll;
    pen.line = -state->help_scroll;
    write_help(&pen, state_board(state));
    add_button(view, view->layout.body, (screen_command){ACTION_CLOSE, 0});
}

static void describe_field(const game_form *form, form_field field, char *text, size_t size) {
    const int numbers[] = {
        [FIELD_ROWS] = form->rows, [FIELD_COLUMNS] = form->columns, [FIELD_WIN] = form->win};
    if (field == FIELD_OPPONENT)
        snprintf(text, size, "%s", ttt_player_name(form->opponent));
    else if (field == FIELD_SIDE)
        snprintf(text, size, "%s", form->side == TTT_X ? "X, first" : "O, second");
    else
        snprintf(text, size, "%d", numbers[field]);
}

static void draw_new_game(screen_view *view, const game_form *form) {
    enum { WIDTH = 28, NAME_WIDTH = 11, ARROW_WIDTH = 3 };
    static const char *const names[FIELD_COUNT] = {"Rows", "Columns", "In a row", "Opponent",
                                                   "You play"};
    int spacing = view->layout.body.height >= 2 * FIELD_COUNT + 3 ? 2 : 1;
    screen_area inside = open_box(view, " New game ", (FIELD_COUNT - 1) * spacing + 1, WIDTH).area;
    for (int field = 0; field < FIELD_COUNT; field++) {
        bool current = field == (int)form->field;
        int y = inside.y + field * spacing;
        screen_area value = {y, inside.x + NAME_WIDTH, 1, WIDTH - NAME_WIDTH};
        screen_area less = {y, value.x, 1, ARROW_WIDTH};
        screen_area more = {y, value.x + value.width - ARROW_WIDTH, 1, ARROW_WIDTH};
        char text[16];
        describe_field(form, (form_field)field, text, sizeof text);

        paint_with(current ? INK_STRONG : INK_TEXT, PAPER_PLAIN);
        paint_text(y, inside.x, names[field]);
        paint_with(current ? INK_KEY : INK_TEXT, current ? PAPER_INVERSE : PAPER_RAISED);
        paint_fill(value, " ");
        paint_centred(value, 0, text);
        paint_centred(less, 0, symbol("◂", "<"));
        paint_centred(more, 0, symbol("▸", ">"));
        add_button(view, value, (screen_command){ACTION_FIELD, field - (int)form->field});
        add_button(view, less, (screen_command){ACTION_LESS, field});
        add_button(view, more, (screen_command){ACTION_MORE, field});
    }
}

void draw_dialog(screen_view *view, screen_state *state) {
    if (state->dialog == DIALOG_HELP)
        draw_help(view, state);
    else
        draw_new_game(view, &state->form);
}
