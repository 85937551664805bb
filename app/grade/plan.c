#include "grade/plan.h"

/* A short game that fails this often is impossible, but a full board with no line may be rare. */
enum { SHORT_ATTEMPTS = 10, CELLS_TO_FILL = 20000 };

ttt_status grade_win_for(ttt_mark player) {
    return player == TTT_X ? TTT_X_WINS : TTT_O_WINS;
}

const char *grade_direction_name(ttt_cell step) {
    if (step.row == 0 || step.column == 0)
        return step.row == 0 ? "row" : "column";
    return step.row == step.column ? "falling diagonal" : "rising diagonal";
}

void grade_line_cells(const grade_grader *grader, grade_line line, grade_cells *cells) {
    cells->count = grader->win;
    for (int i = 0; i < grader->win; i++)
        cells->cells[i] = (ttt_cell){line.start.row + i * line.step.row,
                                     line.start.column + i * line.step.column};
}

bool grade_contains(const grade_cells *cells, ttt_cell cell) {
    for (int i = 0; i < cells->count; i++)
        if (cells->cells[i].row == cell.row && cells->cells[i].column == cell.column)
            return true;
    return false;
}

void grade_free_cells(const grade_grader *grader, grade_cells *cells) {
    cells->count = 0;
    for (int row = 0; row < grader->rows; row++)
        for (int column = 0; column < grader->columns; column++)
            if (ttt_board_at(grader->board, row, column) == TTT_EMPTY)
                cells->cells[cells->count++] = (ttt_cell){row, column};
}

/* The high bits of a linear congruential generator, which are the same on every platform. */
void grade_shuffle(grade_grader *grader, grade_cells *cells) {
    for (int left = cells->count; left > 1; left--) {
        grader->random = grader->random * 6364136223846793005U + 1442695040888963407U;
        uint64_t chosen = (grader->random >> 33) % (uint64_t)left;
        ttt_cell last = cells->cells[left - 1];
        cells->cells[left - 1] = cells->cells[chosen];
        cells->cells[chosen] = last;
    }
}

void grade_moves_played(const grade_grader *grader, grade_cells *moves) {
    moves->count = ttt_game_move_count(grader->game);
    for (int i = 0; i < moves->count; i++)
        moves->cells[i] = ttt_game_move(grader->game, i);
}

void grade_rewind(grade_grader *grader, int count) {
    while (ttt_game_move_count(grader->game) > count)
        ttt_game_undo(grader->game);
}

/* Plays the move only if it leads to `status`. */
static bool play_if(grade_grader *grader, ttt_cell cell, ttt_status status) {
    if (ttt_game_play(grader->game, cell, NULL) != TTT_OK)
        return false;
    if (ttt_board_status(grader->board) == status)
        return true;
    ttt_game_undo(grader->game);
    return false;
}

static bool play_any(grade_grader *grader, const grade_cells *order, const grade_cells *reserved,
                     ttt_status status) {
    for (int i = 0; i < order->count; i++)
        if (!grade_contains(reserved, order->cells[i]) && play_if(grader, order->cells[i], status))
            return true;
    return false;
}

/* The moves that the wish leaves open go to the first cell in `order` that does no harm. */
static bool attempt(grade_grader *grader, grade_wish wish, const grade_cells *order) {
    bool goes_on = wish.result == TTT_NOT_FINISHED;
    int length = 2 * wish.cells->count - (wish.player == TTT_X) + goes_on;
    length = wish.fills_board ? order->count : length;
    int placed = 0;
    for (int ply = 1; ply <= length; ply++) {
        ttt_status status = ply == length ? wish.result : TTT_NOT_FINISHED;
        bool wished = ttt_board_turn(grader->board) == wish.player &&
                      placed < wish.cells->count - (!goes_on && ply < length);
        if (wished ? !play_if(grader, wish.cells->cells[placed++], status)
                   : !play_any(grader, order, wish.cells, status))
            return false;
    }
    return placed == wish.cells->count;
}

/* Moves that huddle in the top left corner leave free the cells along the far edges, which is
 * where a move off the board would wrap round to. */
static void list_from_corner(const grade_grader *grader, grade_cells *cells) {
    cells->count = 0;
    for (int distance = 0; distance < grader->rows + grader->columns; distance++)
        for (int row = 0; row <= distance && row < grader->rows; row++)
            if (distance - row < grader->columns)
                cells->cells[cells->count++] = (ttt_cell){row, distance - row};
}

bool grade_plan(grade_grader *grader, grade_wish wish, grade_cells *moves) {
    grade_cells order;
    grade_rewind(grader, 0);
    list_from_corner(grader, &order);
    int attempts =
        wish.fills_board ? CELLS_TO_FILL / (grader->rows * grader->columns) : SHORT_ATTEMPTS;
    for (int tried = 0; tried < attempts; tried++) {
        if (tried > 0 || wish.fills_board)
            grade_shuffle(grader, &order);
        if (attempt(grader, wish, &order)) {
            grade_moves_played(grader, moves);
            return true;
        }
        grade_rewind(grader, 0);
    }
    return false;
}

bool grade_plan_win(grade_grader *grader, ttt_mark player, grade_line line, grade_cells *moves) {
    grade_cells cells;
    grade_line_cells(grader, line, &cells);
    return grade_plan(grader, (grade_wish){player, &cells, grade_win_for(player), false}, moves);
}
