#include "grade/play/coverage.h"

enum { EFFORT = 24000 }; /* cells times moves, for one choice */

grade_ending grade_ending_of(const ttt_board *board, ttt_mark person) {
    if (ttt_board_is_tie(board))
        return GRADE_NOBODY_WINS;
    if (ttt_board_is_full(board))
        return GRADE_LAST_CELL_WINS;
    return ttt_board_status(board) == grade_win_for(person) ? GRADE_PERSON_WINS
                                                            : GRADE_COMPUTER_WINS;
}

static int line_of(const grade_planner *planner, const ttt_board *board, grade_ending ending) {
    ttt_cell run[TTT_MAX_SIDE];
    if (ending >= GRADE_LAST_CELL_WINS || !ttt_board_winning_line(board, run))
        return 0;
    for (int i = 0; i < planner->line_count; i++) {
        grade_line line = planner->lines[i];
        if (line.start.row == run[0].row && line.start.row + line.step.row == run[1].row &&
            line.start.column == run[0].column &&
            line.start.column + line.step.column == run[1].column)
            return i;
    }
    return 0;
}

/* Or -1 if there is none, or the board has too many lines. */
static int first_empty_line(const grade_planner *planner, const ttt_board *board) {
    for (int i = 0; i < planner->line_count && planner->line_count <= GRADE_SMALL_LINES; i++) {
        grade_cells line;
        grade_line_cells(planner, planner->lines[i], &line);
        int marks = 0;
        for (int j = 0; j < line.count; j++)
            marks += ttt_board_at(board, line.cells[j].row, line.cells[j].column) != TTT_EMPTY;
        if (marks == 0)
            return i;
    }
    return -1;
}

/* As bits, the last `count` free cells, if the game went on from there; or else 0. */
static unsigned left_free(const grade_planner *planner, const ttt_game *game, int count) {
    int cells = planner->rows * planner->columns;
    if (cells > GRADE_SMALL_BOARD || ttt_game_move_count(game) <= cells - count)
        return 0;
    unsigned left = (1U << cells) - 1;
    for (int ply = 0; ply < cells - count; ply++) {
        ttt_cell cell = ttt_game_move(game, ply);
        left &= ~(1U << (cell.row * planner->columns + cell.column));
    }
    return left;
}

static bool is_new_left(const grade_coverage *coverage, unsigned left) {
    return left != 0 && !coverage->left[left];
}

void grade_cover(grade_coverage *coverage, const grade_planner *planner, const ttt_game *game,
                 ttt_mark person) {
    const ttt_board *board = ttt_game_board(game);
    coverage->with_nothing_new++;
    if (ttt_board_status(board) == TTT_NOT_FINISHED)
        return;
    grade_ending ending = grade_ending_of(board, person);
    int line = line_of(planner, board, ending);
    bool is_new = !coverage->seen[ending][line];
    coverage->seen[ending][line] = true;
    coverage->games[ending]++;
    coverage->counts[ending] += is_new;
    int empty = first_empty_line(planner, board);
    if (empty >= 0 && !coverage->beside_empty[line][empty])
        coverage->beside_empty[line][empty] = is_new = true;
    for (int count = 1; count <= 2; count++) {
        unsigned left = left_free(planner, game, count);
        if (is_new_left(coverage, left)) {
            coverage->left[left] = is_new = true;
            coverage->left_count++;
        }
    }
    if (is_new)
        coverage->with_nothing_new = 0;
}

bool grade_covers_all(const grade_coverage *coverage, const grade_planner *planner) {
    for (int ending = 0; ending < GRADE_ENDINGS; ending++)
        if (coverage->counts[ending] < (ending < GRADE_LAST_CELL_WINS ? planner->line_count : 1))
            return false;
    int cells = planner->rows * planner->columns;
    return cells > GRADE_SMALL_BOARD || coverage->left_count == cells * (cells + 1) / 2;
}

/* Plays on at random from `first`, and takes it all back. */
static bool ends_anew(const grade_coverage *coverage, grade_planner *planner, ttt_game *game,
                      ttt_cell first) {
    const ttt_board *board = ttt_game_board(game);
    ttt_mark person = ttt_board_turn(board);
    int start = ttt_game_move_count(game);
    ttt_game_play(game, first, NULL);
    grade_cells rest;
    grade_free_cells(board, &rest);
    grade_shuffle(planner, &rest);
    for (int i = 0; i < rest.count && ttt_game_play(game, rest.cells[i], NULL) == TTT_OK;)
        i++;
    grade_ending ending = grade_ending_of(board, person);
    int line = line_of(planner, board, ending);
    int empty = first_empty_line(planner, board);
    bool is_new = !coverage->seen[ending][line] ||
                  (empty >= 0 && !coverage->beside_empty[line][empty]) ||
                  is_new_left(coverage, left_free(planner, game, 1)) ||
                  is_new_left(coverage, left_free(planner, game, 2));
    grade_rewind(game, start);
    return is_new;
}

ttt_cell grade_aim(const grade_coverage *coverage, grade_planner *planner, ttt_game *game) {
    grade_cells choices;
    grade_free_cells(ttt_game_board(game), &choices);
    grade_shuffle(planner, &choices);
    int games = EFFORT / (planner->rows * planner->columns * (choices.count * choices.count + 1));
    int best = 0;
    int most = 0;
    for (int i = 0; i < choices.count; i++) {
        int new_endings = 0;
        for (int tried = 0; tried < games; tried++)
            new_endings += ends_anew(coverage, planner, game, choices.cells[i]);
        if (new_endings > most) {
            most = new_endings;
            best = i;
        }
    }
    return choices.cells[best];
}
