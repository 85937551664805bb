#include "grade/play/judge.h"

#include <string.h>

#include "grade/play/ending.h"

enum { QUOTE_SIZE = 100 };

/* Quotes each line that announces something, as there may be two that disagree. */
static void quote_verdicts(const grade_dialogue *dialogue, char *text, size_t size) {
    const char *rest = dialogue->reply;
    char line[GRADE_LINE_SIZE];
    unsigned said = 0;
    text[0] = '\0';
    while (grade_next_line(&rest, line)) {
        grade_reading reading =
            grade_phrases_read(&dialogue->profile->phrases, line, &dialogue->vocabulary);
        unsigned says = grade_read_verdict(line, dialogue->banner, &dialogue->vocabulary);
        if (!says && dialogue->profile->phrases_learned)
            says = reading.says | reading.always | (reading.tie_words ? GRADE_SAYS_TIE : 0);
        if ((says & dialogue->verdict & ~said) == 0 || strlen(text) + 2 * (size_t)QUOTE_SIZE > size)
            continue;
        char quoted[QUOTE_SIZE];
        grade_quote(line, quoted, sizeof quoted);
        snprintf(text + strlen(text), size - strlen(text), "%s \"%s\"", said ? " and" : "said",
                 quoted);
        said |= says;
    }
}

bool grade_fail(grade_dialogue *dialogue, grade_cause cause, const char *expected,
                const char *got) {
    grade_fault *fault = &dialogue->fault;
    char state[QUOTE_SIZE];
    char said[5 * QUOTE_SIZE];
    grade_program_describe(&dialogue->program, state, sizeof state);
    quote_verdicts(dialogue, said, sizeof said);
    bool over = ttt_board_status(dialogue->board) != TTT_NOT_FINISHED;
    fault->cause = cause;
    snprintf(fault->expected, sizeof fault->expected, "%s", expected);
    if (got)
        snprintf(fault->got, sizeof fault->got, "%s", got);
    else if (said[0])
        snprintf(fault->got, sizeof fault->got, "%s%s, and %s", said,
                 !over && grade_announces_result(dialogue) ? " before the game was over" : "",
                 state);
    else
        snprintf(fault->got, sizeof fault->got, "%s%s", over ? "announced no result, and " : "",
                 state);
    return false;
}

static grade_cause cause_at_the_end(const grade_dialogue *dialogue, ttt_status result) {
    if (result == TTT_TIE)
        return GRADE_MISSED_TIE;
    if (dialogue->verdict & GRADE_SAYS_TIE || grade_announces(dialogue, TTT_TIE))
        return GRADE_WIN_AS_TIE;
    return grade_announces_result(dialogue) && !grade_announces(dialogue, result)
               ? GRADE_WRONG_WINNER
               : GRADE_MISSED_WIN;
}

/* After the result it may end, ask about another game or take a rest, but not run wild. */
static bool check_result(grade_dialogue *dialogue, ttt_status result) {
    const grade_program *program = &dialogue->program;
    bool wild = program->state == GRADE_FLOODED || (program->state == GRADE_HUNG && program->busy);
    bool right = grade_announces(dialogue, result);
    dialogue->profile->english |=
        result != TTT_TIE && right &&
        grade_read_verdict(dialogue->reply, dialogue->banner, &dialogue->vocabulary) &
            ~(unsigned)GRADE_SAYS_UNSURE;
    right = right || grade_announces_otherwise(dialogue);
    grade_hear(dialogue);
    if (right && !wild)
        return true;
    char win[QUOTE_SIZE];
    snprintf(win, sizeof win, "the game ends with a win for %c, who moved %s",
             grade_shown_mark(dialogue, result == TTT_X_WINS ? TTT_X : TTT_O),
             result == TTT_X_WINS ? "first" : "second");
    return grade_fail(dialogue, right ? GRADE_BREAKDOWN : cause_at_the_end(dialogue, result),
                      result == TTT_TIE ? "the game ends with a tie" : win, NULL);
}

bool grade_check_status(grade_dialogue *dialogue) {
    ttt_status status = ttt_board_status(dialogue->board);
    if (status != TTT_NOT_FINISHED)
        return check_result(dialogue, status);
    if (grade_is_waiting(dialogue) && !grade_announces_result(dialogue)) {
        grade_hear(dialogue);
        return true;
    }
    char expected[QUOTE_SIZE];
    snprintf(expected, sizeof expected, "the game goes on, with %c to move",
             grade_shown_mark(dialogue, ttt_board_turn(dialogue->board)));
    bool meant = grade_announces_result(dialogue) || grade_has_ended(dialogue);
    return grade_fail(dialogue, meant ? GRADE_EARLY_END : GRADE_BREAKDOWN, expected, NULL);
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

bool grade_check_board(grade_dialogue *dialogue) {
    grade_picture picture;
    int plies = ttt_game_move_count(dialogue->game);
    if (!grade_see_board(dialogue, plies > 0, &picture) ||
        grade_shows(&picture, dialogue->board, dialogue->first_mark, 0))
        return true;
    return grade_fail(dialogue, GRADE_WRONG_BOARD, "the board as above",
                      "printed a board that does not match the moves");
}
