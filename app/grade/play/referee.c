#include "grade/play/referee.h"

#include "grade/play/judge.h"
#include "grade/read/prompt.h"

enum {
    MARKS = GRADE_SAYS_X | GRADE_SAYS_O,
    NUMBERS = GRADE_SAYS_ZERO | GRADE_SAYS_ONE | GRADE_SAYS_TWO
};

/* Who moved first, if the prompts before and after the move differ or the program said so; or 0. */
static unsigned read_first(const grade_dialogue *dialogue, unsigned family) {
    const grade_vocabulary *vocabulary = &dialogue->vocabulary;
    unsigned first = grade_read_turn(dialogue->banner, family, vocabulary);
    unsigned second = grade_read_turn(dialogue->reply, family, vocabulary);
    if (first && second && first != second)
        return first;
    return grade_read_starter(dialogue->banner + dialogue->questions_end, family, vocabulary);
}

/* Some programs let O or Player 2 begin, even at random. That needs the word of the board or the
 * prompts, or else naming the wrong winner would pass. If O begins and nothing tells which player
 * that is, either number will do. */
static void learn_sides(grade_dialogue *dialogue, ttt_cell first_move) {
    ttt_mark mark = read_first(dialogue, MARKS) == GRADE_SAYS_O ? TTT_O : TTT_X;
    grade_picture picture;
    if (grade_see_board(dialogue, 1, &picture) && picture.cells[first_move.row][first_move.column])
        mark = (ttt_mark)picture.cells[first_move.row][first_move.column];
    unsigned number = read_first(dialogue, NUMBERS);
    if (!number && grade_name_gives_way(dialogue->banner, GRADE_SAYS_TWO, dialogue->reply,
                                        GRADE_SAYS_ONE, &dialogue->vocabulary))
        number = GRADE_SAYS_TWO;
    if (number || mark == TTT_O) {
        dialogue->names[0] = number;
        dialogue->names[1] = number ? NUMBERS & ~number : 0;
    }
    grade_set_first_mark(dialogue, mark);
}

static bool play_move(grade_dialogue *dialogue, const grade_script *script, int ply) {
    ttt_cell cell = script->moves->cells[ply];
    if (script->has_bad_move && ply == script->bad_move_at) {
        if (!grade_try_bad_move(dialogue, script->bad_move, script->retry, cell))
            return false;
    } else if (!grade_type_move(dialogue, cell, 0, GRADE_LAST_LINE)) {
        return grade_check_status(dialogue);
    }
    if (ply == 0)
        learn_sides(dialogue, cell);
    grade_note_move(dialogue, cell, "");
    ttt_game_play(dialogue->game, cell, NULL);
    return (!script->watch || script->watch(dialogue, script->context)) &&
           grade_check_status(dialogue) &&
           (ttt_board_status(dialogue->board) != TTT_NOT_FINISHED || grade_check_board(dialogue));
}

/* A program that still waits may be offering another game. It plays on only if its board gains a
 * mark or, where it has no board, if it finds the same win again within a round. */
static bool check_game_is_over(grade_dialogue *dialogue) {
    bool unseen = dialogue->profile->layout == GRADE_NO_LAYOUT;
    grade_cells free_cells;
    grade_free_cells(dialogue->board, &free_cells);
    for (int i = 0; i < 1 + unseen && i < free_cells.count; i++) {
        if (!grade_is_waiting(dialogue))
            break;
        if (i == 0)
            grade_note_move(dialogue, free_cells.cells[i], " (after the end)");
        grade_type_move(dialogue, free_cells.cells[i], 0, GRADE_LAST_LINE);
        grade_picture picture;
        if (unseen ? grade_is_waiting(dialogue) && grade_announces_result(dialogue)
                   : grade_see_board(dialogue, ttt_game_move_count(dialogue->game) + 1, &picture))
            return grade_fail(dialogue, GRADE_PLAYS_ON, "no more moves in this game", "played on");
    }
    return true;
}

/* A new game after a tie is fine. Playing on shows as the last mark replaced, and no other. */
static bool check_tie_is_final(grade_dialogue *dialogue) {
    if (!grade_is_waiting(dialogue) || dialogue->profile->layout == GRADE_NO_LAYOUT)
        return true;
    int count = ttt_game_move_count(dialogue->game);
    ttt_cell last = ttt_game_move(dialogue->game, count - 1);
    grade_note_move(dialogue, last, " (after the end)");
    grade_type_move(dialogue, last, 0, GRADE_LAST_LINE);
    grade_picture picture;
    if (!grade_see_board(dialogue, count, &picture))
        return true;
    picture.cells[last.row][last.column] = (signed char)-picture.cells[last.row][last.column];
    return !grade_shows(&picture, dialogue->board, dialogue->first_mark, 0) ||
           grade_fail(dialogue, GRADE_PLAYS_ON, "no more moves in this game", "played on");
}

bool grade_open_and_play(grade_dialogue *dialogue, grade_script script) {
    grade_open(dialogue);
    bool right = grade_check_status(dialogue);
    for (int ply = 0; right && ply < script.moves->count; ply++)
        right = play_move(dialogue, &script, ply);
    return right;
}

bool grade_referee(grade_dialogue *dialogue, grade_script script) {
    bool right = grade_open_and_play(dialogue, script);
    if (right && script.one_more)
        right = ttt_board_status(dialogue->board) == TTT_TIE ? check_tie_is_final(dialogue)
                                                             : check_game_is_over(dialogue);
    grade_close(dialogue);
    return right;
}
