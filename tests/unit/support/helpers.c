#include "support/helpers.h"

#include <stdlib.h>
#include <string.h>

const ttt_limits ample = {.seconds = 1000};

bool stop_now(void *calls, uint64_t nodes) {
    (void)nodes;
    if (calls)
        ++*(int *)calls;
    return true;
}

ttt_board *board_from(const char *text, int win) {
    ttt_error error;
    ttt_board *board = ttt_board_read(text, 0, 0, win, &error);
    if (!board)
        fail_msg("%s: %s", text, error.message);
    return board;
}

void play_moves(ttt_game *game, const char *moves) {
    for (size_t i = 0; i < strlen(moves); i += 3) {
        ttt_cell cell = {moves[i] - '0', moves[i + 1] - '0'};
        assert_int_equal(ttt_game_play(game, cell, NULL), TTT_OK);
    }
}

void assert_board(const ttt_board *board, const char *expected) {
    char text[TTT_TEXT_SIZE];
    ttt_board_write(board, text, sizeof text);
    assert_string_equal(text, expected);
}

void assert_cell(ttt_cell cell, int row, int column) {
    if (cell.row != row || cell.column != column)
        fail_msg("the cell is %d %d, not %d %d", cell.row, cell.column, row, column);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text);
}

ttt_cell random_free_cell(const ttt_board *board, ttt_random *random) {
    ttt_cell cell;
    do {
        cell.row = ttt_random_below(random, ttt_board_rows(board));
        cell.column = ttt_random_below(random, ttt_board_columns(board));
    } while (ttt_board_can_play(board, cell, NULL) != TTT_OK);
    return cell;
}

ttt_board *board_after(const ttt_board *board, ttt_cell cell) {
    ttt_board *after = ttt_board_copy(board, NULL);
    assert_int_equal(ttt_board_play(after, cell, NULL), TTT_OK);
    return after;
}

typedef struct {
    bool *seen; /* by the board read as a number in base 3 */
    void (*visit)(const ttt_board *, void *);
    void *context;
} position_walk;

static int walk_from(const position_walk *walk, const ttt_board *board, int key) {
    walk->seen[key] = true;
    walk->visit(board, walk->context);
    if (ttt_board_status(board) != TTT_NOT_FINISHED)
        return 1;
    int count = 1;
    int columns = ttt_board_columns(board);
    int digit = ttt_board_turn(board) == TTT_X ? 1 : 2;
    for (int i = 0; i < ttt_board_rows(board) * columns; i++, digit *= 3) {
        if (ttt_board_at(board, i / columns, i % columns) != TTT_EMPTY || walk->seen[key + digit])
            continue;
        ttt_board *after = board_after(board, (ttt_cell){i / columns, i % columns});
        count += walk_from(walk, after, key + digit);
        ttt_board_free(after);
    }
    return count;
}

int each_position(int rows, int columns, int win, void (*visit)(const ttt_board *, void *),
                  void *context) {
    enum { KEYS = 531441 }; /* 3 to the 12th */
    assert_true(rows * columns <= 12);
    position_walk walk = {calloc(KEYS, sizeof(bool)), visit, context};
    ttt_board *empty = ttt_board_new(rows, columns, win, NULL);
    int count = walk_from(&walk, empty, 0);
    ttt_board_free(empty);
    free(walk.seen);
    return count;
}
