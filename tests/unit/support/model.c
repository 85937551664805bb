#include "support/model.h"

ttt_mark model_at(const model *game, ttt_cell cell) {
    int oldest = game->rules == TTT_RULES_VANISH && game->count > 6 ? game->count - 6 : 0;
    for (int i = oldest; i < game->count; i++)
        if (game->moves[i].row == cell.row && game->moves[i].column == cell.column)
            return i % 2 == 0 ? TTT_X : TTT_O;
    return TTT_EMPTY;
}

/* A picture of 'X', 'O', 'N' for a free cell and 'T' for one that is nobody's. */
typedef struct {
    int rows, columns;
    ttt_status at[TTT_MAX_SIDE][TTT_MAX_SIDE];
} grid;

static int run_from(const grid *cells, int row, int column, int down, int across) {
    int length = 0;
    for (int r = row, c = column; r < cells->rows && c >= 0 && c < cells->columns &&
                                  cells->at[r][c] == cells->at[row][column];
         r += down, c += across)
        length++;
    return length;
}

static ttt_status judge(const grid *cells, int win) {
    ttt_status status = TTT_TIE;
    for (int r = 0; r < cells->rows; r++) {
        for (int c = 0; c < cells->columns; c++) {
            if (cells->at[r][c] == TTT_NOT_FINISHED)
                status = TTT_NOT_FINISHED;
            else if (cells->at[r][c] != TTT_TIE &&
                     (run_from(cells, r, c, 0, 1) >= win || run_from(cells, r, c, 1, 0) >= win ||
                      run_from(cells, r, c, 1, 1) >= win || run_from(cells, r, c, 1, -1) >= win))
                return cells->at[r][c];
        }
    }
    return status;
}

static ttt_status judge_marks(const model *game, ttt_cell corner, int rows, int columns) {
    grid cells = {.rows = rows, .columns = columns};
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            cells.at[r][c] =
                (ttt_status) "ONX"[model_at(game, (ttt_cell){corner.row + r, corner.column + c}) +
                                   1];
    return judge(&cells, game->win);
}

ttt_status model_small_status(const model *game, ttt_cell cell) {
    return judge_marks(game, (ttt_cell){cell.row / 3 * 3, cell.column / 3 * 3}, 3, 3);
}

ttt_status model_status(const model *game) {
    if (game->rules == TTT_RULES_ULTIMATE) {
        grid big = {.rows = 3, .columns = 3};
        for (int i = 0; i < 9; i++)
            big.at[i / 3][i % 3] = model_small_status(game, (ttt_cell){i / 3 * 3, i % 3 * 3});
        return judge(&big, 3);
    }
    ttt_status status = judge_marks(game, (ttt_cell){0, 0}, game->rows, game->columns);
    if (game->rules == TTT_RULES_MISERE && (status == TTT_X_WINS || status == TTT_O_WINS))
        return game->count % 2 == 0 ? TTT_X_WINS : TTT_O_WINS;
    if (game->rules == TTT_RULES_VANISH && status == TTT_NOT_FINISHED && game->count == 100)
        return TTT_TIE;
    return status;
}

bool model_allows(const model *game, ttt_cell cell) {
    if (model_at(game, cell) != TTT_EMPTY)
        return false;
    if (game->rules != TTT_RULES_ULTIMATE || game->count == 0)
        return true;
    ttt_cell last = game->moves[game->count - 1];
    if (model_small_status(game, (ttt_cell){last.row % 3 * 3, last.column % 3 * 3}) ==
        TTT_NOT_FINISHED)
        return cell.row / 3 == last.row % 3 && cell.column / 3 == last.column % 3;
    return model_small_status(game, cell) == TTT_NOT_FINISHED;
}
