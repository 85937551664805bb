#include "grade/referee.h"

#include "grade/dialogue.h"
#include "grade/judge.h"
#include "grade/prompt.h"

enum {
    MARKS = GRADE_SAYS_X | GRADE_SAYS_O,
    NUMBERS = GRADE_SAYS_ZERO | GRADE_SAYS_ONE | GRADE_SAYS_TWO
};

/* Who moved first, if the prompts before and after the move differ or the program said so; or 0. */
static unsigned read_first(const grade_grader *grader, unsigned family) {
    const grade_vocabulary *vocabulary = &grader->vocabulary;
    unsigned first = grade_read_turn(grader->banner, family, vocabulary);
    unsigned second = grade_read_turn(grader->reply, family, vocabulary);
    if (first && second && first != second)
        return first;
    return grade_read_starter(grader->banner + grader->questions_end, family, vocabulary);
}

/* Some programs let O or Player 2 begin, even at random. That needs the word of the board or the
 * prompts, or else naming the wrong winner would pass. If O begins and nothing tells which player
 * that is, either number will do. */
static void learn_sides(grade_grader *grader, ttt_cell first_move) {
    ttt_mark mark = read_first(grader, MARKS) == GRADE_SAYS_O ? TTT_O : TTT_X;
    grade_picture picture;
    if (grade_see_board(grader, 1, &picture) && picture.cells[first_move.row][first_move.column])
        mark = (ttt_mark)picture.cells[first_move.row][first_move.column];
    unsigned number = read_first(grader, NUMBERS);
    if (number || mark == TTT_O) {
        grader->names[0] = number;
        grader->names[1] = number ? NUMBERS & ~number : 0;
    }
    grade_set_first_mark(grader, mark);
}

static bool play_move(grade_grader *grader, const grade_script *script, int ply) {
    ttt_cell cell = script->moves->cells[ply];
    if (script->offends && ply == script->offence_at) {
        if (!grade_offend(grader, script->offence, script->retry, cell))
            return false;
    } else if (!grade_type_move(grader, cell, 0, GRADE_LAST_LINE)) {
        return grade_check_status(grader);
    }
    if (ply == 0)
        learn_sides(grader, cell);
    grade_note_move(grader, cell, "");
    ttt_game_play(grader->game, cell, NULL);
    if (!grade_check_status(grader))
        return false;
    if (ttt_board_status(grader->board) != TTT_NOT_FINISHED)
        return true;
    if (script->watch)
        script->watch(grader, script->context);
    return grade_check_board(grader);
}

/* A program that still waits may be offering another game. It plays on only if its board gains a
 * mark or, where it has no board, if it finds the same win again within a round. */
static bool check_game_is_over(grade_grader *grader) {
    bool unseen = grader->layout == GRADE_NO_LAYOUT;
    grade_cells free_cells;
    grade_free_cells(grader, &free_cells);
    for (int i = 0; i < 1 + unseen && i < free_cells.count; i++) {
        if (grader->program.state != GRADE_WAITING)
            break;
        if (i == 0)
            grade_note_move(grader, free_cells.cells[i], " (after the end)");
        grade_type_move(grader, free_cells.cells[i], 0, GRADE_LAST_LINE);
        grade_picture picture;
        if (unseen ? grader->program.state == GRADE_WAITING && grade_announces_result(grader)
                   : grade_see_board(grader, ttt_game_move_count(grader->game) + 1, &picture))
            return grade_fail(grader, "no more moves in this game", "played on");
    }
    return true;
}

/* A new game after a tie is fine. Playing on shows as the last mark replaced, and no other. */
static bool check_tie_is_final(grade_grader *grader) {
    if (grader->program.state != GRADE_WAITING || grader->layout == GRADE_NO_LAYOUT)
        return true;
    int count = ttt_game_move_count(grader->game);
    ttt_cell last = ttt_game_move(grader->game, count - 1);
    grade_note_move(grader, last, " (after the end)");
    grade_type_move(grader, last, 0, GRADE_LAST_LINE);
    grade_picture picture;
    if (!grade_see_board(grader, count, &picture))
        return true;
    picture.cells[last.row][last.column] = (signed char)-picture.cells[last.row][last.column];
    return !grade_shows(&picture, grader->board, grader->first_mark, 0) ||
           grade_fail(grader, "no more moves in this game", "played on");
}

bool grade_referee(grade_grader *grader, grade_script script) {
    grade_open(grader);
    bool right = grade_check_status(grader);
    for (int ply = 0; right && ply < script.moves->count; ply++)
        right = play_move(grader, &script, ply);
    if (right && script.one_more)
        right = ttt_board_status(grader->board) == TTT_TIE ? check_tie_is_final(grader)
                                                           : check_game_is_over(grader);
    grade_close(grader);
    return right;
}
