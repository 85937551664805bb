/* --computer: the tests for a program that plays one side itself. As its moves cannot be planned,
 * each test stands for all the games that bear on it, and shows the first that went wrong. */
#include <stdlib.h>

#include "grade/aim.h"
#include "grade/dialogue.h"
#include "grade/exchange.h"
#include "grade/judge.h"
#include "grade/plan.h"
#include "grade/refusal.h"
#include "grade/report.h"

enum {
    MOST_WITH_NOTHING_NEW = 50,
    MOST_TIMEOUTS = 3,
    CHANCES = 3, /* for a refusal, so that a fault in the computer's moves does not fail it too */
    GOES_ON = GRADE_ENDINGS,
    MOVES,
    CHECKS
};

static const struct {
    const char *name, *topic;
} TESTS[CHECKS] = {
    [GRADE_PERSON_WINS] = {"The person's wins are announced",
                           "A person who completes a line is named as the winner at once."},
    [GRADE_COMPUTER_WINS] =
        {"The computer's wins are announced",
         "When the computer completes a line, it is named as the winner at once."},
    [GRADE_LAST_CELL_WINS] =
        {"A win with the last cell is announced",
         "A move that fills the board and completes a line is a win, not a tie."},
    [GRADE_NOBODY_WINS] = {"A tie is announced", "A full board with no line is a tie."},
    [GOES_ON] = {"No game ends too soon", "A game goes on until there is a line or a full board."},
    [MOVES] =
        {"The computer's moves are legal",
         "The computer answers each move with one mark on a free cell, until the game is over."},
};

typedef struct {
    grade_goals goals;
    grade_test failures[CHECKS];
    int games, with_nothing_new, timeouts;
} tally;

static bool is_over(const grade_grader *grader) {
    return ttt_board_status(grader->board) != TTT_NOT_FINISHED;
}

static grade_finding move(grade_grader *grader, ttt_cell cell) {
    if (grade_type_move(grader, cell, 0, GRADE_LAST_LINE))
        return grade_exchange(grader, cell);
    grade_check_status(grader);
    return GRADE_WRONG_STATUS;
}

static void play_game(grade_grader *grader, tally *sum) {
    ttt_mark person = grade_open_against_computer(grader);
    grade_finding finding = GRADE_FINE;
    while (finding == GRADE_FINE && !is_over(grader))
        finding = move(grader, grade_aim(grader, &sum->goals));
    grade_close(grader);
    bool is_new = is_over(grader) && grade_reach(grader, person, &sum->goals);
    sum->with_nothing_new = is_new ? 0 : sum->with_nothing_new + 1;
    if (finding == GRADE_FINE)
        return;
    sum->timeouts += grader->program.state == GRADE_HUNG;
    int check = is_over(grader) ? (int)grade_ending_of(grader, person) : GOES_ON;
    check = finding == GRADE_WRONG_MOVE ? MOVES : check;
    if (grader->verdict == GRADE_SAYS_STRANGER && check < GRADE_NOBODY_WINS)
        grade_give_up_on_winner(grader);
    if (!sum->failures[check].failure)
        sum->failures[check] = grade_outcome(grader, false, TESTS[check].topic, TESTS[check].name);
}

static void test_games(grade_grader *grader) {
    tally sum = {0};
    while (!grade_stopped(grader) && !grade_reached_all(grader, &sum.goals) &&
           sum.games < grader->settings->games && sum.with_nothing_new < MOST_WITH_NOTHING_NEW &&
           sum.timeouts < MOST_TIMEOUTS) {
        grade_progress(grader, "game", ++sum.games, 0);
        play_game(grader, &sum);
    }
    const int *counts = sum.goals.counts;
    grade_note(
        grader, "In %d games, the person won on %d of the %d lines and the computer on %d.\n",
        sum.games, counts[GRADE_PERSON_WINS], grader->line_count, counts[GRADE_COMPUTER_WINS]);
    for (int check = 0; check < CHECKS; check++) {
        if (sum.failures[check].failure)
            grade_add(grader, sum.failures[check]);
        else if (check >= GRADE_ENDINGS || counts[check] > 0)
            grade_add(grader, grade_outcome(grader, true, TESTS[check].topic, TESTS[check].name));
        else
            grade_note(grader, "Not tested, as no game ended so: %s.\n", TESTS[check].name);
    }
}

/* The centre if it is free: from there, the cells that a bad move could wrap round to are too. */
static ttt_cell good_move(grade_grader *grader) {
    ttt_cell centre = {grader->rows / 2, grader->columns / 2};
    grade_cells free_cells;
    grade_free_cells(grader, &free_cells);
    grade_shuffle(grader, &free_cells);
    return grade_contains(&free_cells, centre) ? centre : free_cells.cells[0];
}

typedef enum { UNTESTED, FAILED, PASSED } attempt;

static attempt offend(grade_grader *grader, grade_offence offence, grade_retry retry) {
    grade_open_against_computer(grader);
    attempt result = UNTESTED;
    if (offence >= GRADE_ABOVE ||
        (move(grader, good_move(grader)) == GRADE_FINE && !is_over(grader))) {
        ttt_cell next = good_move(grader);
        bool refused = grade_offend(grader, offence, retry, next) &&
                       grade_exchange(grader, next) == GRADE_FINE;
        result = refused ? PASSED : FAILED;
    }
    grade_close(grader);
    return result;
}

static void test_offence(grade_grader *grader, grade_offence offence) {
    char name[GRADE_NAME_SIZE];
    snprintf(name, sizeof name, "A move %s is refused", grade_offence_name(grader, offence));
    int retries = grade_retries(grader, offence);
    grade_test test = {0};
    for (int i = 0; i < CHANCES * retries && !grade_stopped(grader); i++) {
        attempt result = offend(grader, offence, (grade_retry)(i % retries));
        if (result == PASSED || (result == FAILED && !test.failure)) {
            free(test.failure);
            test = grade_outcome(grader, result == PASSED, grade_offence_topic(offence), name);
        }
        if (result == PASSED || (grader->program.state == GRADE_HUNG && i + 1 >= retries))
            break;
    }
    if (test.topic)
        grade_add(grader, test);
}

void grade_against_computer(grade_grader *grader) {
    test_games(grader);
    for (grade_offence offence = 0; offence < GRADE_OFFENCES; offence++)
        if (grade_offence_applies(grader, offence))
            test_offence(grader, offence);
}
