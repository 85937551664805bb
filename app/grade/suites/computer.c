/* The tests for a program that plays one side itself. As its moves cannot be planned, each test
 * stands for all the games that bear on it, and shows the shortest that went wrong. */
#include "grade/play/opponent.h"
#include "grade/suites/suites.h"

enum {
    MOST_GAMES = 200,
    MOST_WITH_NOTHING_NEW = 50,
    MOST_TIMEOUTS = 3,
    CHANCES = 3, /* for a refusal, so that a fault in the computer's moves does not fail it too */
    GOES_ON = GRADE_ENDINGS,
    MOVES,
    CHECKS
};

/* A program that is slow to start or to move gets fewer games: so many, in so many seconds. */
static const struct {
    int games;
    double seconds;
} ENOUGH[] = {{40, 4}, {20, 30}};

static const struct {
    const char *name;
    grade_topic topic;
} TESTS[CHECKS] = {
    [GRADE_PERSON_WINS] = {"The person's wins are announced",
                           {GRADE_PART_WINS,
                            "A person who completes a line is named as the winner at once."}},
    [GRADE_COMPUTER_WINS] =
        {"The computer's wins are announced",
         {GRADE_PART_WINS,
          "When the computer completes a line, it is named as the winner at once."}},
    [GRADE_LAST_CELL_WINS] =
        {"A win with the last cell is announced",
         {GRADE_PART_WINS,
          "A move that fills the board and completes a line is a win, not a tie."}},
    [GRADE_NOBODY_WINS] = {"A tie is announced",
                           {GRADE_PART_TIES, "A full board with no line is a tie."}},
    [GOES_ON] = {"No game ends too soon",
                 {GRADE_PART_PLAY, "A game goes on until there is a line or a full board."}},
    [MOVES] = {"The computer's moves are legal",
               {GRADE_PART_PLAY, "The computer answers each move with one mark on a free cell, "
                                 "until the game is over."}},
};

typedef struct {
    grade_coverage coverage;
    grade_test failures[CHECKS];
    int games, timeouts;
    double start;      /* the program's seconds before the first game */
    grade_text beaten; /* the moves of the shortest game that the person won */
} tally;

static bool is_over(const grade_dialogue *dialogue) {
    return ttt_board_status(dialogue->board) != TTT_NOT_FINISHED;
}

static void play_game(const grade_suite *suite, tally *sum) {
    grade_dialogue *dialogue = suite->dialogue;
    ttt_mark person = TTT_X;
    bool right = grade_play_computer(dialogue, suite->planner, &sum->coverage, &person);
    if (ttt_board_status(dialogue->board) == grade_win_for(person) &&
        (!sum->beaten.length || dialogue->moves.length < sum->beaten.length))
        sum->beaten = dialogue->moves;
    if (right)
        return;
    sum->timeouts +=
        dialogue->program.state == GRADE_HUNG || dialogue->program.state == GRADE_FLOODED;
    int check = is_over(dialogue) ? (int)grade_ending_of(dialogue->board, person) : GOES_ON;
    if (dialogue->fault.cause == GRADE_COMPUTER_MOVE || dialogue->fault.cause == GRADE_PLAYS_ON)
        check = MOVES;
    grade_test *failure = &sum->failures[check];
    if (!failure->story || ttt_game_move_count(dialogue->game) < failure->plies) {
        grade_test_free(failure);
        *failure =
            grade_test_of(suite->results, dialogue, false, &TESTS[check].topic, TESTS[check].name);
    }
}

static bool has_played_enough(const grade_suite *suite, const tally *sum) {
    long most = suite->dialogue->settings->games;
    for (size_t i = 0; !most && i < sizeof ENOUGH / sizeof *ENOUGH; i++)
        if (sum->games >= ENOUGH[i].games &&
            suite->dialogue->program.spent - sum->start > ENOUGH[i].seconds)
            return true;
    return sum->games >= (most ? most : MOST_GAMES) || sum->timeouts >= MOST_TIMEOUTS ||
           sum->coverage.with_nothing_new >= MOST_WITH_NOTHING_NEW ||
           grade_covers_all(&sum->coverage, suite->planner);
}

/* Returns whether every game went right. */
static bool test_games(const grade_suite *suite) {
    tally sum = {.start = suite->dialogue->program.spent};
    while (!grade_stopped(suite) && !has_played_enough(suite, &sum)) {
        grade_progress(suite->dialogue->settings, "game", ++sum.games, 0);
        play_game(suite, &sum);
    }
    const int *counts = sum.coverage.counts;
    if (counts[GRADE_PERSON_WINS] + counts[GRADE_COMPUTER_WINS] + counts[GRADE_NOBODY_WINS] +
            counts[GRADE_LAST_CELL_WINS] ==
        0)
        grade_give_up(suite->dialogue,
                      "every game went wrong before its end, so no result could be checked",
                      "Look at the computer's moves, and at the source for the results.");
    grade_append(suite->notes,
                 "In %d games, the person won on %d of the %d lines and the computer on %d.\n",
                 sum.games, counts[GRADE_PERSON_WINS], suite->planner->line_count,
                 counts[GRADE_COMPUTER_WINS]);
    if (sum.beaten.length)
        grade_append(suite->notes, "The computer was beaten: %s.\n", sum.beaten.bytes);
    else
        grade_append(suite->notes, "The computer was not beaten.\n");
    for (int check = 0; check < CHECKS; check++) {
        if (sum.failures[check].topic)
            grade_results_add(suite->results, sum.failures[check]);
        else if (check >= GRADE_ENDINGS || counts[check] > 0)
            grade_record(suite, true, &TESTS[check].topic, TESTS[check].name);
        else
            grade_append(suite->notes, "Not tested, as no game ended so: %s.\n", TESTS[check].name);
    }
    return suite->results->passed == suite->results->count;
}

/* The centre if it is free: from there, the cells that a bad move could wrap round to are too. */
static ttt_cell good_move(const grade_suite *suite) {
    ttt_cell centre = {suite->planner->rows / 2, suite->planner->columns / 2};
    grade_cells free_cells;
    grade_free_cells(suite->dialogue->board, &free_cells);
    grade_shuffle(suite->planner, &free_cells);
    return grade_contains(&free_cells, centre) ? centre : free_cells.cells[0];
}

static grade_attempt play_bad_move(const grade_suite *suite, grade_script script) {
    grade_dialogue *dialogue = suite->dialogue;
    grade_open_against_computer(dialogue);
    grade_attempt result = GRADE_NOT_REACHED;
    if (!grade_is_on_taken_cell(script.bad_move) ||
        (grade_play_round(dialogue, good_move(suite)) && !is_over(dialogue))) {
        ttt_cell next = good_move(suite);
        bool refused = grade_try_bad_move(dialogue, script.bad_move, script.retry, next) &&
                       grade_follow_round(dialogue, next);
        result = refused ? GRADE_PASSED : GRADE_FAILED;
    }
    grade_close(dialogue);
    return result;
}

static void test_bad_move(const grade_suite *suite, grade_bad_move bad, int chances) {
    char name[GRADE_NAME_SIZE];
    snprintf(name, sizeof name, "A move %s is refused",
             grade_bad_move_name(&suite->dialogue->profile->format, bad));
    grade_test test = {0};
    for (int i = 0; i < chances && (!test.topic || test.story); i++) {
        grade_test next =
            grade_test_bad_move(suite, (grade_script){.bad_move = bad}, name, play_bad_move);
        if (next.topic) {
            grade_test_free(&test);
            test = next;
        }
        if (suite->dialogue->program.state == GRADE_HUNG)
            break;
    }
    if (test.topic)
        grade_results_add(suite->results, test);
}

void grade_test_computer(const grade_suite *suite) {
    int chances = test_games(suite) ? 1 : CHANCES;
    for (grade_bad_move bad = 0; bad < GRADE_LETTERS_FOR_NUMBERS; bad++)
        if (grade_bad_move_applies(suite->dialogue, bad))
            test_bad_move(suite, bad, chances);
}
