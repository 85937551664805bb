/* --all: one game to each finished board. */
#include <stdlib.h>

#include "grade/referee.h"
#include "grade/report.h"

static const char TOPIC[] = "Every finished board gets its result, on the last move and no sooner.";

typedef struct {
    grade_grader *grader;
    bool *seen; /* by the board, read as a number in base 3 */
    int done;
    int total; /* 0 while the endings are only counted */
} walk;

static bool is_new(walk *all) {
    const grade_grader *grader = all->grader;
    int number = 0;
    for (int row = 0; row < grader->rows; row++)
        for (int column = 0; column < grader->columns; column++)
            number = 3 * number + 1 + ttt_board_at(grader->board, row, column);
    bool seen = all->seen[number];
    all->seen[number] = true;
    return !seen;
}

/* Leaves the game as it found it, although the referee plays it again from the start. */
static void test_ending(walk *all) {
    grade_grader *grader = all->grader;
    grade_cells moves;
    grade_moves_played(grader, &moves);
    char board[2 * GRADE_MAX_CELLS_FOR_ALL];
    char name[sizeof board + sizeof "The game that ends in "];
    ttt_board_write(grader->board, board, sizeof board);
    snprintf(name, sizeof name, "The game that ends in %s", board);
    grade_progress(grader, "finished board", all->done, all->total);
    bool passed = grade_referee(grader, (grade_script){.moves = &moves});
    grade_add(grader, grade_outcome(grader, passed, TOPIC, name));
    for (int ply = ttt_game_move_count(grader->game); ply < moves.count; ply++)
        ttt_game_play(grader->game, moves.cells[ply], NULL);
}

static void visit(walk *all) {
    grade_grader *grader = all->grader;
    if (grade_stopped(grader) || !is_new(all))
        return;
    if (ttt_board_status(grader->board) != TTT_NOT_FINISHED) {
        all->done++;
        if (all->total > 0)
            test_ending(all);
        return;
    }
    grade_cells free_cells;
    grade_free_cells(grader, &free_cells);
    grade_shuffle(grader, &free_cells);
    for (int i = 0; i < free_cells.count; i++) {
        ttt_game_play(grader->game, free_cells.cells[i], NULL);
        visit(all);
        ttt_game_undo(grader->game);
    }
}

static int visit_all(grade_grader *grader, int total) {
    size_t boards = 1;
    for (int i = 0; i < grader->rows * grader->columns; i++)
        boards *= 3;
    walk all = {.grader = grader, .seen = calloc(boards, sizeof(bool)), .total = total};
    grader->out_of_memory |= !all.seen;
    grade_rewind(grader, 0);
    if (all.seen)
        visit(&all);
    free(all.seen);
    return all.done;
}

void grade_every_ending(grade_grader *grader) {
    visit_all(grader, visit_all(grader, 0));
}
