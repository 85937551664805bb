#include "grade/judge.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "grade/dialogue.h"
#include "grade/doubt.h"

enum { QUOTE_SIZE = 100, UNSURE = GRADE_SAYS_STRANGER | GRADE_SAYS_NO_WINNER };

bool grade_announces_result(const grade_grader *grader) {
    return (grader->verdict & ~(unsigned)UNSURE) != 0;
}

/* A name that belongs to neither side, such as "you" between two people, may mean either. */
bool grade_announces(const grade_grader *grader, ttt_status result) {
    unsigned says = grader->verdict;
    unsigned sure = says & ~(unsigned)UNSURE;
    if (result == TTT_TIE)
        return sure == GRADE_SAYS_TIE || says == GRADE_SAYS_NO_WINNER;
    return sure && !(sure & (GRADE_SAYS_TIE | grader->names[result == TTT_X_WINS]));
}

void grade_describe_state(const grade_grader *grader, char *text, size_t size) {
    const grade_program *program = &grader->program;
    if (program->state == GRADE_WAITING)
        snprintf(text, size, "waited for more input");
    else if (program->state == GRADE_FLOODED)
        snprintf(text, size, "printed without end (over %d KiB)", GRADE_REPLY_LIMIT / 1024);
    else if (program->state == GRADE_CANNOT_RUN)
        snprintf(text, size, "could not be run: %s", strerror(program->status));
    else if (program->state != GRADE_ENDED)
        snprintf(text, size, "ran out of time (%g s)", grader->settings->timeout);
    else if (WIFSIGNALED(program->status))
        snprintf(text, size, "crashed (%s)", strsignal(WTERMSIG(program->status)));
    else if (WEXITSTATUS(program->status) != 0)
        snprintf(text, size, "ended with status %d", WEXITSTATUS(program->status));
    else
        snprintf(text, size, "ended");
}

/* Quotes each line that announces something, as there may be two that disagree. */
static void quote_verdicts(const grade_grader *grader, char *text, size_t size) {
    const char *rest = grader->reply;
    char line[GRADE_LINE_SIZE];
    unsigned said = 0;
    text[0] = '\0';
    while (grade_next_line(&rest, line)) {
        unsigned says = grade_read_verdict(line, grader->banner, &grader->vocabulary);
        if ((says & ~said) == 0 || strlen(text) + 2 * (size_t)QUOTE_SIZE > size)
            continue;
        char quoted[QUOTE_SIZE];
        grade_quote(line, quoted, sizeof quoted);
        snprintf(text + strlen(text), size - strlen(text), "%s \"%s\"", said ? " and" : "said",
                 quoted);
        said |= says;
    }
}

bool grade_fail(grade_grader *grader, const char *expected, const char *got) {
    char state[QUOTE_SIZE];
    char said[5 * QUOTE_SIZE];
    grade_describe_state(grader, state, sizeof state);
    quote_verdicts(grader, said, sizeof said);
    bool too_soon =
        ttt_board_status(grader->board) == TTT_NOT_FINISHED && grade_announces_result(grader);
    snprintf(grader->expected, sizeof grader->expected, "%s", expected);
    if (got)
        snprintf(grader->got, sizeof grader->got, "%s", got);
    else if (said[0])
        snprintf(grader->got, sizeof grader->got, "%s%s, and %s", said,
                 too_soon ? " before the game was over" : "", state);
    else
        snprintf(grader->got, sizeof grader->got, "announced no result, and %s", state);
    return false;
}

/* After the result it may end, ask about another game or take a rest, but not run wild. */
static bool check_result(grade_grader *grader, ttt_status result) {
    const grade_program *program = &grader->program;
    bool wild = program->state == GRADE_FLOODED || (program->state == GRADE_HUNG && program->busy);
    if (grade_announces(grader, result) && !wild)
        return true;
    char win[QUOTE_SIZE];
    snprintf(win, sizeof win, "the game ends with a win for %c, who moved %s",
             grade_shown_mark(grader, result == TTT_X_WINS ? TTT_X : TTT_O),
             result == TTT_X_WINS ? "first" : "second");
    return grade_fail(grader, result == TTT_TIE ? "the game ends with a tie" : win, NULL);
}

bool grade_check_status(grade_grader *grader) {
    grade_hear(grader);
    ttt_status status = ttt_board_status(grader->board);
    if (status != TTT_NOT_FINISHED)
        return check_result(grader, status);
    if (grader->program.state == GRADE_WAITING && !grade_announces_result(grader))
        return true;
    char expected[QUOTE_SIZE];
    snprintf(expected, sizeof expected, "the game goes on, with %c to move",
             grade_shown_mark(grader, ttt_board_turn(grader->board)));
    return grade_fail(grader, expected, NULL);
}

bool grade_see_board(const grade_grader *grader, int least_marks, grade_picture *picture) {
    return grader->layout != GRADE_NO_LAYOUT &&
           grade_read_picture(grader->reply, grader->rows, grader->columns, grader->layout,
                              least_marks, picture);
}

bool grade_shows(const grade_picture *picture, const ttt_board *board, ttt_mark first_mark,
                 int orientation) {
    for (int row = 0; row < ttt_board_rows(board); row++)
        for (int column = 0; column < ttt_board_columns(board); column++) {
            ttt_cell shown = grade_orient(board, orientation, (ttt_cell){row, column});
            if (picture->cells[shown.row][shown.column] !=
                first_mark * ttt_board_at(board, row, column))
                return false;
        }
    return true;
}

bool grade_check_board(grade_grader *grader) {
    grade_picture picture;
    int least_marks = ttt_game_move_count(grader->game) > 0;
    if (!grade_see_board(grader, least_marks, &picture) ||
        grade_shows(&picture, grader->board, grader->first_mark, 0))
        return true;
    return grade_fail(grader, "the board as above",
                      "printed a board that does not match the moves");
}
