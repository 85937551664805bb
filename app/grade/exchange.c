#include "grade/exchange.h"

#include "grade/dialogue.h"
#include "grade/judge.h"
#include "grade/plan.h"
#include "grade/prompt.h"

/* How a printed board differs from the grader's. */
typedef struct {
    int changed;  /* marks that are gone or have become the other */
    int added[2]; /* for the side to move, and for the other */
    ttt_cell cells[2];
} difference;

static difference compare(const grade_grader *grader, const grade_picture *picture) {
    difference found = {0};
    for (int row = 0; row < grader->rows; row++)
        for (int column = 0; column < grader->columns; column++) {
            int shown = picture->cells[row][column] * grader->first_mark;
            ttt_mark known = ttt_board_at(grader->board, row, column);
            if (shown != known && known != TTT_EMPTY) {
                found.changed++;
            } else if (shown != known) {
                int side = shown != ttt_board_turn(grader->board);
                found.added[side]++;
                found.cells[side] = (ttt_cell){row, column};
            }
        }
    return found;
}

static void play(grade_grader *grader, ttt_cell cell, const char *remark) {
    grade_note_move(grader, cell, remark);
    ttt_game_play(grader->game, cell, NULL);
}

/* The person is Player 1, unless the prompt says otherwise. If the computer begins and the prompt
 * is silent, either number may be either's. */
static void name_sides(grade_grader *grader, int person) {
    unsigned numbers = GRADE_SAYS_ONE | GRADE_SAYS_TWO;
    unsigned number = person == 0 || grader->vocabulary.names[0][0] ? GRADE_SAYS_ONE : 0;
    if (!number)
        number = grade_read_turn(grader->banner, numbers, &grader->vocabulary);
    grader->names[person] = GRADE_SAYS_YOU | number;
    grader->names[1 - person] = GRADE_SAYS_COMPUTER | (number ? numbers & ~number : 0);
    grade_set_first_mark(grader, grader->first_mark);
}

ttt_mark grade_open_against_computer(grade_grader *grader) {
    grade_open(grader);
    grade_picture picture;
    bool began = grade_see_board(grader, 0, &picture) && picture.marks == 1;
    if (began) {
        difference found = compare(grader, &picture);
        grader->first_mark = found.added[0] ? TTT_X : TTT_O;
        play(grader, found.cells[!found.added[0]], " (computer)");
    }
    name_sides(grader, began);
    return began ? TTT_O : TTT_X;
}

/* A program need not show the move with which its player ends the game, if there is such a move. */
static bool play_unseen_ending(grade_grader *grader) {
    grade_cells free_cells;
    grade_free_cells(grader, &free_cells);
    for (int i = 0; i < free_cells.count; i++) {
        ttt_game_play(grader->game, free_cells.cells[i], NULL);
        ttt_status status = ttt_board_status(grader->board);
        ttt_game_undo(grader->game);
        if (status != TTT_NOT_FINISHED && grade_announces(grader, status)) {
            play(grader, free_cells.cells[i], " (computer, not shown)");
            return true;
        }
    }
    return false;
}

static grade_finding check_status(grade_grader *grader) {
    return grade_check_status(grader) ? GRADE_FINE : GRADE_WRONG_STATUS;
}

static grade_finding wrong_move(grade_grader *grader, const char *got) {
    bool over = ttt_board_status(grader->board) != TTT_NOT_FINISHED;
    grade_fail(grader,
               over ? "no more moves in this game" : "this board with one move by the computer",
               got);
    return GRADE_WRONG_MOVE;
}

/* A program may also fill the very last cell for the person, who has no choice. */
static grade_finding take_answer(grade_grader *grader, difference found) {
    int left = grader->rows * grader->columns - ttt_game_move_count(grader->game);
    if (found.changed > 0 && !play_unseen_ending(grader))
        return wrong_move(grader, "printed a board on which a mark is gone or replaced");
    if (found.changed > 0) /* it may have drawn the winning line in another way */
        return check_status(grader);
    if (found.added[0] > 1 || found.added[1] > (left == 2 && found.added[0] == 1))
        return wrong_move(grader, "printed a board with too many marks");
    if (found.added[0] == 0 && !play_unseen_ending(grader)) {
        if (grade_announces_result(grader))
            return check_status(grader);
        return wrong_move(grader,
                          grader->program.state == GRADE_WAITING ? "showed no such move" : NULL);
    }
    for (int side = 0; side < 2; side++)
        if (found.added[side])
            play(grader, found.cells[side], side == 0 ? " (computer)" : " (filled in)");
    return check_status(grader);
}

grade_finding grade_exchange(grade_grader *grader, ttt_cell cell) {
    int marks = ttt_game_move_count(grader->game);
    grade_picture picture;
    bool shown = grade_see_board(grader, marks + 1, &picture);
    if (marks == 0 && shown && picture.marks == 2 && picture.cells[cell.row][cell.column])
        grade_set_first_mark(grader, (ttt_mark)picture.cells[cell.row][cell.column]);
    play(grader, cell, "");
    difference found = shown ? compare(grader, &picture) : (difference){0};
    if (ttt_board_status(grader->board) == TTT_NOT_FINISHED)
        return take_answer(grader, found);
    if (!grade_check_status(grader))
        return GRADE_WRONG_STATUS;
    bool moved = found.added[0] > 0 && found.changed == 0;
    return moved ? wrong_move(grader, "let the computer move after the end") : GRADE_FINE;
}
