#include "grade/suites/results.h"

#include <stdlib.h>
#include <string.h>

enum { TESTS_AT_ONCE = 64 };

static void print_board(const grade_dialogue *dialogue, FILE *out) {
    char picture[TTT_TEXT_SIZE];
    ttt_board_to_string(dialogue->board, picture, sizeof picture);
    for (const char *next = picture; *next; next++) {
        if (next == picture || next[-1] == '\n')
            fputs("    ", out);
        bool mark = *next == 'X' || *next == 'O';
        fputc(mark ? grade_shown_mark(dialogue, *next == 'X' ? TTT_X : TTT_O) : *next, out);
    }
}

static char *tell_story(const grade_dialogue *dialogue) {
    char *story = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&story, &size);
    if (!out)
        return NULL;
    if (dialogue->moves.length > 0) {
        fprintf(out, "Moves: %s\n", dialogue->moves.bytes);
        print_board(dialogue, out);
    }
    fprintf(out, "Expected: %s.\nThe program %s.\n", dialogue->fault.expected, dialogue->fault.got);
    bool written = !ferror(out);
    if (fclose(out) == 0 && written)
        return story;
    free(story);
    return NULL;
}

grade_test grade_test_of(grade_results *results, const grade_dialogue *dialogue, bool passed,
                         const grade_topic *topic, const char *name) {
    grade_test test = {.topic = topic};
    snprintf(test.name, sizeof test.name, "%s", name);
    if (passed)
        return test;
    test.story = tell_story(dialogue);
    test.transcript = strdup(dialogue->transcript.bytes);
    test.plies = ttt_game_move_count(dialogue->game);
    test.cause = dialogue->fault.cause;
    results->out_of_memory |= !test.story || !test.transcript;
    return test;
}

void grade_test_free(grade_test *test) {
    free(test->story);
    free(test->transcript);
    test->story = test->transcript = NULL;
}

void grade_results_add(grade_results *results, grade_test test) {
    if (!results->out_of_memory && results->count % TESTS_AT_ONCE == 0) {
        grade_test *tests =
            realloc(results->tests, (size_t)(results->count + TESTS_AT_ONCE) * sizeof *tests);
        results->out_of_memory = !tests;
        results->tests = tests ? tests : results->tests;
    }
    if (results->out_of_memory) {
        grade_test_free(&test);
        return;
    }
    results->tests[results->count++] = test;
    results->passed += !test.story;
}

void grade_results_clear(grade_results *results) {
    for (int i = 0; i < results->count; i++)
        grade_test_free(&results->tests[i]);
    free(results->tests);
    *results = (grade_results){.out_of_memory = results->out_of_memory};
}
