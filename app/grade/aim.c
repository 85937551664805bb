#include "grade/aim.h"

#include "grade/plan.h"

enum { EFFORT = 60000 }; /* cells times moves, for one choice */

grade_ending grade_ending_of(const grade_grader *grader, ttt_mark person) {
    if (ttt_board_is_tie(grader->board))
        return GRADE_NOBODY_WINS;
    if (ttt_board_is_full(grader->board))
        return GRADE_LAST_CELL_WINS;
    return ttt_board_status(grader->board) == grade_win_for(person) ? GRADE_PERSON_WINS
                                                                    : GRADE_COMPUTER_WINS;
}

static int line_of(const grade_grader *grader, grade_ending ending) {
    ttt_cell run[TTT_MAX_SIDE];
    if (ending >= GRADE_LAST_CELL_WINS || !ttt_board_winning_line(grader->board, run))
        return 0;
    for (int i = 0; i < grader->line_count; i++) {
        grade_line line = grader->lines[i];
        if (line.start.row == run[0].row && line.start.row + line.step.row == run[1].row &&
            line.start.column == run[0].column &&
            line.start.column + line.step.column == run[1].column)
            return i;
    }
    return 0;
}

/* As bits, the last `count` free cells, if the game went on from there; or else 0. */
static unsigned left_free(const grade_grader *grader, int count) {
    int cells = grader->rows * grader->columns;
    if (cells > GRADE_SMALL_BOARD || ttt_game_move_count(grader->game) <= cells - count)
        return 0;
    unsigned left = (1U << cells) - 1;
    for (int ply = 0; ply < cells - count; ply++) {
        ttt_cell cell = ttt_game_move(grader->game, ply);
        left &= ~(1U << (cell.row * grader->columns + cell.column));
    }
    return left;
}

static bool is_new_left(const grade_goals *goals, unsigned left) {
    return left != 0 && !goals->left[left];
}

bool grade_reach(const grade_grader *grader, ttt_mark person, grade_goals *goals) {
    grade_ending ending = grade_ending_of(grader, person);
    bool *seen = &goals->seen[ending][line_of(grader, ending)];
    bool is_new = !*seen;
    *seen = true;
    goals->counts[ending] += is_new;
    for (int count = 1; count <= 2; count++) {
        unsigned left = left_free(grader, count);
        if (is_new_left(goals, left)) {
            goals->left[left] = is_new = true;
            goals->left_count++;
        }
    }
    return is_new;
}

bool grade_reached_all(const grade_grader *grader, const grade_goals *goals) {
    for (int ending = 0; ending < GRADE_ENDINGS; ending++)
        if (goals->counts[ending] < (ending < GRADE_LAST_CELL_WINS ? grader->line_count : 1))
            return false;
    int cells = grader->rows * grader->columns;
    return cells > GRADE_SMALL_BOARD || goals->left_count == cells * (cells + 1) / 2;
}

/* Plays on at random from `first`, and takes it all back. */
static bool ends_anew(grade_grader *grader, const grade_goals *goals, ttt_cell first) {
    ttt_mark person = ttt_board_turn(grader->board);
    int start = ttt_game_move_count(grader->game);
    ttt_game_play(grader->game, first, NULL);
    grade_cells rest;
    grade_free_cells(grader, &rest);
    grade_shuffle(grader, &rest);
    for (int i = 0; i < rest.count && ttt_game_play(grader->game, rest.cells[i], NULL) == TTT_OK;)
        i++;
    grade_ending ending = grade_ending_of(grader, person);
    bool is_new = !goals->seen[ending][line_of(grader, ending)] ||
                  is_new_left(goals, left_free(grader, 1)) ||
                  is_new_left(goals, left_free(grader, 2));
    grade_rewind(grader, start);
    return is_new;
}

ttt_cell grade_aim(grade_grader *grader, const grade_goals *goals) {
    grade_cells choices;
    grade_free_cells(grader, &choices);
    grade_shuffle(grader, &choices);
    int games = EFFORT / (grader->rows * grader->columns * (choices.count * choices.count + 1));
    int best = 0;
    int most = 0;
    for (int i = 0; i < choices.count; i++) {
        int new_endings = 0;
        for (int game = 0; game < games; game++)
            new_endings += ends_anew(grader, goals, choices.cells[i]);
        if (new_endings > most) {
            most = new_endings;
            best = i;
        }
    }
    return choices.cells[best];
}
