#include "grade/report/causes.h"

static const struct {
    const char *title, *hint;
} CAUSES[GRADE_CAUSES] = {
    [GRADE_MISSED_WIN] =
        {"A win is not announced",
         "Check every row, column and diagonal, for the player who has just moved."},
    [GRADE_WIN_AS_TIE] = {"A win is called a tie",
                          "Look for a winner first, and only then for a full board."},
    [GRADE_WRONG_WINNER] = {"The wrong winner is named",
                            "Name the player who made the last move, before the turn changes."},
    [GRADE_MISSED_TIE] = {"A tie is not announced",
                          "When the board is full and nobody has won, say so and end the game."},
    [GRADE_EARLY_END] = {"The game ends too soon",
                         "A win needs equal marks in a straight line; a tie needs a full board."},
    [GRADE_BREAKDOWN] = {"It crashes or hangs in a legal game",
                         "Type the moves below and watch where it stops."},
    [GRADE_WRONG_BOARD] =
        {"The printed board does not match the moves",
         "Check which cell and which mark each move sets, and how it is printed."},
    [GRADE_PLAYS_ON] = {"The game goes on after its end",
                        "Leave the game's loop as soon as there is a result."},
    [GRADE_COMPUTER_MOVE] = {"The computer's move is missing or illegal",
                             "It must try again until it finds an empty cell, and mark only that."},
    [GRADE_TAKEN_CELL] = {"A move to a taken cell is mishandled",
                          "Ask the same player again, in a loop, until the cell is empty."},
    [GRADE_OFF_BOARD] = {"A move off the board is mishandled",
                         "Check both ends of each range before the cell is used, and ask again."},
};

static bool has_cause(const grade_results *results, grade_cause cause) {
    for (int i = 0; i < results->count; i++)
        if (results->tests[i].story && results->tests[i].cause == cause)
            return true;
    return false;
}

/* A missed line that fills the board is called a tie, and needs no second explanation. */
int grade_group_failures(const grade_results *results, grade_group groups[GRADE_MAX_GROUPS]) {
    bool misses_wins = has_cause(results, GRADE_MISSED_WIN);
    int count = 0;
    for (int i = 0; i < results->count; i++) {
        const grade_test *test = &results->tests[i];
        if (!test->story)
            continue;
        grade_cause cause = test->cause;
        if (cause == GRADE_WIN_AS_TIE && misses_wins)
            cause = GRADE_MISSED_WIN;
        grade_group *group = groups;
        while (group < groups + count && (group->cause != cause || cause == GRADE_OFF_SHEET))
            group++;
        if (group == groups + count)
            groups[count++] = (grade_group){.cause = cause, .shortest = test};
        if (group->count < GRADE_TESTS_NAMED)
            group->first[group->count] = test;
        group->count++;
        if (test->plies < group->shortest->plies)
            group->shortest = test;
    }
    return count;
}

void grade_group_title(const grade_group *group, char title[GRADE_TITLE_SIZE]) {
    if (group->cause == GRADE_OFF_SHEET)
        snprintf(title, GRADE_TITLE_SIZE, "Not as the sheet asks: %s", group->shortest->name);
    else
        snprintf(title, GRADE_TITLE_SIZE, "%s", CAUSES[group->cause].title);
}

const char *grade_group_hint(const grade_group *group) {
    return group->cause == GRADE_OFF_SHEET ? group->shortest->topic->rule
                                           : CAUSES[group->cause].hint;
}
