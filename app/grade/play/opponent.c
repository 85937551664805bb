#include "grade/play/opponent.h"

#include "grade/play/ending.h"
#include "grade/play/judge.h"
#include "grade/read/prompt.h"

/* How a printed board differs from the grader's. */
typedef struct {
    int changed;  /* marks that are gone or have become the other */
    int added[2]; /* for the side to move, and for the other */
    ttt_cell cells[2];
} difference;

static difference compare(const grade_dialogue *dialogue, const grade_picture *picture) {
    const ttt_board *board = dialogue->board;
    difference found = {0};
    for (int row = 0; row < ttt_board_rows(board); row++)
        for (int column = 0; column < ttt_board_columns(board); column++) {
            int shown = picture->cells[row][column] * dialogue->first_mark;
            ttt_mark known = ttt_board_at(board, row, column);
            if (shown != known && known != TTT_EMPTY) {
                found.changed++;
            } else if (shown != known) {
                int side = shown != ttt_board_turn(board);
                found.added[side]++;
                found.cells[side] = (ttt_cell){row, column};
            }
        }
    return found;
}

static void play(grade_dialogue *dialogue, ttt_cell cell, const char *remark) {
    grade_note_move(dialogue, cell, remark);
    ttt_game_play(dialogue->game, cell, NULL);
}

/* The person is Player 1, unless the prompt says otherwise. If the computer begins and the prompt
 * is silent, either number may be either's. */
static void name_sides(grade_dialogue *dialogue, int person) {
    unsigned numbers = GRADE_SAYS_ONE | GRADE_SAYS_TWO;
    unsigned number = person == 0 || dialogue->vocabulary.names[0][0] ? GRADE_SAYS_ONE : 0;
    if (!number)
        number = grade_read_turn(dialogue->banner, numbers, &dialogue->vocabulary);
    dialogue->names[person] = GRADE_SAYS_YOU | number;
    dialogue->names[1 - person] = GRADE_SAYS_COMPUTER | (number ? numbers & ~number : 0);
    grade_set_first_mark(dialogue, dialogue->first_mark);
}

ttt_mark grade_open_against_computer(grade_dialogue *dialogue) {
    grade_open(dialogue);
    grade_picture picture;
    bool began = grade_see_board(dialogue, 0, &picture) && picture.marks == 1;
    if (began) {
        difference found = compare(dialogue, &picture);
        dialogue->first_mark = found.added[0] ? TTT_X : TTT_O;
        play(dialogue, found.cells[!found.added[0]], " (computer)");
    }
    dialogue->profile->other_began |= began;
    name_sides(dialogue, began);
    grade_hear(dialogue);
    return began ? TTT_O : TTT_X;
}

/* A program need not show the move with which its player ends the game, if there is such a move. */
static bool play_unseen_ending(grade_dialogue *dialogue) {
    bool in_own_words = !grade_announces_result(dialogue) &&
                        (grade_has_ended(dialogue) || grade_may_end_game(dialogue));
    grade_cells free_cells;
    grade_free_cells(dialogue->board, &free_cells);
    for (int i = 0; i < free_cells.count; i++) {
        ttt_game_play(dialogue->game, free_cells.cells[i], NULL);
        ttt_status status = ttt_board_status(dialogue->board);
        ttt_game_undo(dialogue->game);
        if (status != TTT_NOT_FINISHED && (in_own_words || grade_announces(dialogue, status))) {
            play(dialogue, free_cells.cells[i], " (computer, not shown)");
            return true;
        }
    }
    return false;
}

static bool wrong_move(grade_dialogue *dialogue, const char *got) {
    bool over = ttt_board_status(dialogue->board) != TTT_NOT_FINISHED;
    return grade_fail(
        dialogue, over ? GRADE_PLAYS_ON : GRADE_COMPUTER_MOVE,
        over ? "no more moves in this game" : "this board with one move by the computer", got);
}

/* The grader may have been reading one corner of a larger board, which the computer has left. */
static bool shows_larger_board(const grade_dialogue *dialogue) {
    enum { MORE_ROWS = 7 };
    int rows = ttt_board_rows(dialogue->board);
    int marks = ttt_game_move_count(dialogue->game) + 1;
    for (int side = rows + 1; side <= rows + MORE_ROWS && side <= TTT_MAX_SIDE; side++)
        for (int layout = 0; layout < GRADE_LETTER_LAYOUTS; layout++) {
            grade_picture picture;
            if (grade_read_picture(dialogue->reply, side, side, layout, marks, &picture) &&
                picture.marks == marks && picture.balance == marks % 2 * dialogue->first_mark)
                return true;
        }
    return false;
}

static bool take_no_answer(grade_dialogue *dialogue) {
    if (play_unseen_ending(dialogue) || grade_announces_result(dialogue) ||
        grade_has_ended(dialogue))
        return grade_check_status(dialogue);
    if (shows_larger_board(dialogue))
        grade_give_up(dialogue, "its board seems to be larger",
                      "Give its game with --size and --win.");
    return wrong_move(dialogue, grade_is_waiting(dialogue) ? "showed no such move" : NULL);
}

/* A program may also fill the very last cell for the person, who has no choice. */
static bool take_answer(grade_dialogue *dialogue, difference found) {
    grade_cells left;
    grade_free_cells(dialogue->board, &left);
    if (found.changed > 0) /* it may have drawn the winning line in another way */
        return play_unseen_ending(dialogue)
                   ? grade_check_status(dialogue)
                   : wrong_move(dialogue, "printed a board on which a mark is gone or replaced");
    if (found.added[0] > 1 || found.added[1] > (left.count == 2 && found.added[0] == 1))
        return wrong_move(dialogue, "printed a board with too many marks");
    if (found.added[0] == 0)
        return take_no_answer(dialogue);
    for (int side = 0; side < 2; side++)
        if (found.added[side])
            play(dialogue, found.cells[side], side == 0 ? " (computer)" : " (filled in)");
    return grade_check_status(dialogue);
}

bool grade_follow_round(grade_dialogue *dialogue, ttt_cell cell) {
    int marks = ttt_game_move_count(dialogue->game);
    grade_picture picture;
    bool shown = grade_see_board(dialogue, marks + 1, &picture);
    if (marks == 0 && shown && picture.marks == 2 && picture.cells[cell.row][cell.column])
        grade_set_first_mark(dialogue, (ttt_mark)picture.cells[cell.row][cell.column]);
    play(dialogue, cell, "");
    difference found = shown ? compare(dialogue, &picture) : (difference){0};
    if (ttt_board_status(dialogue->board) == TTT_NOT_FINISHED)
        return take_answer(dialogue, found);
    return grade_check_status(dialogue) &&
           (found.added[0] == 0 || found.changed > 0 ||
            wrong_move(dialogue, "let the computer move after the end"));
}

bool grade_play_round(grade_dialogue *dialogue, ttt_cell cell) {
    if (grade_type_move(dialogue, cell, 0, GRADE_LAST_LINE))
        return grade_follow_round(dialogue, cell);
    grade_check_status(dialogue);
    return false;
}

bool grade_play_computer(grade_dialogue *dialogue, grade_planner *planner, grade_coverage *coverage,
                         ttt_mark *person) {
    *person = grade_open_against_computer(dialogue);
    bool right = true;
    while (right && ttt_board_status(dialogue->board) == TTT_NOT_FINISHED)
        right = grade_play_round(dialogue, grade_aim(coverage, planner, dialogue->game));
    grade_close(dialogue);
    grade_cover(coverage, planner, dialogue->game, *person);
    return right;
}
