/* The tests for two players of moves that must not be played. */
#include "grade/suites/suites.h"

static const grade_topic OVER = {GRADE_PART_PLAY, "No move is played once the game is won."};

/* Each player's moves from last to first. In a shortest win, the line still comes last. */
static grade_cells backwards(const grade_cells *moves) {
    grade_cells result = {.count = moves->count};
    for (int ply = 0; ply < moves->count; ply++) {
        int last = moves->count - 1 - (moves->count - 1 - ply) % 2;
        result.cells[ply] = moves->cells[last - ply + ply % 2];
    }
    return result;
}

/* The bad move comes when the winner has some of the line and lacks some. A program that accepts
 * it or loses the turn gives the rest to the other player, so the win fails to come. If it gets no
 * win right, the game stops short, and its boards have to tell. */
grade_script grade_script_bad_move(const grade_suite *suite, const grade_known_win wins[2],
                                   ttt_mark player, grade_bad_move bad, grade_cells *moves) {
    bool taken = grade_is_on_taken_cell(bad);
    int winner = taken == (player == TTT_X);
    if (wins[winner].merit + 1 < wins[1 - winner].merit)
        winner = 1 - winner;
    *moves = wins[winner].moves;
    moves->count -= !wins[winner].passed && suite->dialogue->profile->layout != GRADE_NO_LAYOUT;
    int ply = taken ? moves->count - 1 : 3;
    ply -= (ply % 2 == 0) != (player == TTT_X);
    return (grade_script){.moves = ply >= 2 && ply < moves->count ? moves : NULL,
                          .bad_move_at = ply,
                          .bad_move = bad};
}

/* A move off the board may be mistaken for a cell, and refused only because that cell is taken.
 * So it is tried again as the player's first move, in a game that begins elsewhere. */
static void test_bad_move(const grade_suite *suite, const grade_known_win wins[2], ttt_mark player,
                          grade_bad_move bad) {
    grade_cells moves;
    grade_script script = grade_script_bad_move(suite, wins, player, bad, &moves);
    if (!script.moves || !grade_bad_move_applies(suite->dialogue, bad))
        return;
    char name[GRADE_NAME_SIZE];
    snprintf(name, sizeof name, "%c's move %s is refused", ttt_mark_char(player),
             grade_bad_move_name(&suite->dialogue->profile->format, bad));
    grade_test test = grade_test_bad_move(suite, script, name, grade_play_script);
    if (!grade_is_on_taken_cell(bad) && !test.story) {
        moves = backwards(&moves);
        script.bad_move_at = player == TTT_O;
        test = grade_test_bad_move(suite, script, name, grade_play_script);
    }
    if (test.topic)
        grade_results_add(suite->results, test);
}

void grade_test_refusals(const grade_suite *suite, const grade_known_win wins[2]) {
    for (grade_bad_move bad = 0; bad < GRADE_LETTERS_FOR_NUMBERS; bad++) {
        test_bad_move(suite, wins, TTT_X, bad);
        test_bad_move(suite, wins, TTT_O, bad);
    }
    const grade_known_win *win = &wins[wins[1].merit > wins[0].merit];
    if (win->passed)
        grade_test_script(suite, (grade_script){.moves = &win->moves, .one_more = true}, &OVER,
                          "The game is over after a win");
}
