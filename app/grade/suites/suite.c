#include "grade/suites/suite.h"

#include "grade/play/ending.h"

static const grade_topic TAKEN = {
    GRADE_PART_TAKEN, "A move to a taken cell is refused, and the same player is asked again."};
static const grade_topic OFF_BOARD = {
    GRADE_PART_OFF_BOARD, "A move off the board is refused, and the same player is asked again."};
static const grade_topic LETTERS = {
    GRADE_PART_SHEET,
    "It works for any input: letters are refused, and the player is asked again."};

bool grade_stopped(const grade_suite *suite) {
    const grade_dialogue *dialogue = suite->dialogue;
    return dialogue->obstacle.why[0] || dialogue->unread_words ||
           dialogue->program.state == GRADE_CANNOT_RUN || suite->results->out_of_memory;
}

bool grade_record(const grade_suite *suite, bool passed, const grade_topic *topic,
                  const char *name) {
    grade_results *results = suite->results;
    grade_results_add(results, grade_test_of(results, suite->dialogue, passed, topic, name));
    grade_progress(suite->dialogue->settings, "test", results->count, 0);
    return passed;
}

bool grade_test_script(const grade_suite *suite, grade_script script, const grade_topic *topic,
                       const char *name) {
    return !grade_stopped(suite) &&
           grade_record(suite, grade_referee(suite->dialogue, script), topic, name);
}

grade_attempt grade_play_script(const grade_suite *suite, grade_script script) {
    return grade_referee(suite->dialogue, script) ? GRADE_PASSED : GRADE_FAILED;
}

grade_test grade_test_bad_move(const grade_suite *suite, grade_script script, const char *name,
                               grade_attempt (*play)(const grade_suite *, grade_script)) {
    grade_dialogue *dialogue = suite->dialogue;
    const grade_format *format = &dialogue->profile->format;
    bool taken = grade_is_on_taken_cell(script.bad_move);
    const grade_topic *topic = taken ? &TAKEN : &OFF_BOARD;
    grade_cause cause = taken ? GRADE_TAKEN_CELL : GRADE_OFF_BOARD;
    if (script.bad_move == GRADE_LETTERS_FOR_NUMBERS) {
        topic = &LETTERS;
        cause = GRADE_OFF_SHEET;
    }
    grade_test test = {0};
    script.has_bad_move = true;
    dialogue->may_pause = false;
    for (int attempt = 0; attempt < GRADE_RETRIES && !grade_stopped(suite); attempt++) {
        if (!grade_choose_retry(dialogue, script.bad_move, attempt, &script.retry))
            continue;
        grade_attempt result = play(suite, script);
        if (result == GRADE_PASSED || (result == GRADE_FAILED && !test.topic)) {
            grade_test_free(&test);
            test = grade_test_of(suite->results, dialogue, result == GRADE_PASSED, topic, name);
            test.cause = cause;
        }
        if (result == GRADE_PASSED) {
            dialogue->profile->retry = script.retry;
            break;
        }
        /* No wrong guess of the grader's makes a crash, unless it put a letter for a number. */
        if (grade_crashed(dialogue) && !format->row_letter && !format->column_letter)
            break;
    }
    return test;
}
