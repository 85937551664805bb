#include "grade/report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "grade/dialogue.h"
#include "grade/judge.h"

enum { TESTS_AT_ONCE = 64 };

static const char TRANSCRIPT[] = "Transcript (| printed, > typed):";

static void print_board(const grade_grader *grader, FILE *out) {
    char picture[TTT_TEXT_SIZE];
    ttt_board_to_string(grader->board, picture, sizeof picture);
    for (const char *next = picture; *next; next++) {
        if (next == picture || next[-1] == '\n')
            fputs("    ", out);
        bool mark = *next == 'X' || *next == 'O';
        fputc(mark ? grade_shown_mark(grader, *next == 'X' ? TTT_X : TTT_O) : *next, out);
    }
}

static FILE *begin_story(grade_grader *grader, grade_test *test, size_t *size) {
    FILE *out = open_memstream(&test->failure, size);
    grader->out_of_memory |= !out;
    return out;
}

static void end_story(grade_grader *grader, const grade_test *test, FILE *out) {
    grader->out_of_memory |= ferror(out) != 0;
    grader->out_of_memory |= fclose(out) != 0;
    grader->out_of_memory |= !test->failure;
}

grade_test grade_outcome(grade_grader *grader, bool passed, const char *topic, const char *name) {
    grade_test test = {.topic = topic};
    snprintf(test.name, sizeof test.name, "%s", name);
    if (!passed && grader->program.state == GRADE_SLOW)
        grade_give_up(grader, "a game took too long", "Allow it more seconds with --timeout.");
    if (!passed && grader->program.state == GRADE_CANNOT_RUN)
        grade_give_up(grader, strerror(grader->program.status), "Try again.");
    size_t size = 0;
    FILE *out = passed || grade_stopped(grader) ? NULL : begin_story(grader, &test, &size);
    if (!out)
        return test;
    grade_quote(grader->got, test.summary, sizeof test.summary);
    fprintf(out, "Tested: %s\nMoves: %s\nBoard:\n", topic,
            grader->moves.length ? grader->moves.bytes : "none");
    print_board(grader, out);
    fprintf(out, "Expected: %s.\nThe program %s.\n%s\n%s", grader->expected, grader->got,
            TRANSCRIPT, grader->transcript.bytes);
    end_story(grader, &test, out);
    return test;
}

void grade_add(grade_grader *grader, grade_test test) {
    grade_report *report = grader->report;
    if (!grade_stopped(grader) && report->count % TESTS_AT_ONCE == 0) {
        grade_test *tests =
            realloc(report->tests, (size_t)(report->count + TESTS_AT_ONCE) * sizeof *tests);
        grader->out_of_memory = !tests;
        report->tests = tests ? tests : report->tests;
    }
    if (grade_stopped(grader)) {
        free(test.failure);
        return;
    }
    report->tests[report->count++] = test;
    report->passed += !test.failure;
}

void grade_report_free(grade_report *report) {
    for (int i = 0; i < report->count; i++)
        free(report->tests[i].failure);
    free(report->tests);
    report->tests = NULL;
    report->count = report->passed = 0;
    report->notes[0] = '\0';
}

void grade_give_up(grade_grader *grader, const char *why, const char *advice) {
    grade_test test = {.name = "The program plays a game", .topic = ""};
    size_t size = 0;
    FILE *out = grade_stopped(grader) ? NULL : begin_story(grader, &test, &size);
    if (!out)
        return;
    fprintf(out, "could not grade: %s.\n", why);
    if (grader->transcript.length > 0)
        fprintf(out, "%s\n%s", TRANSCRIPT, grader->transcript.bytes);
    fprintf(out, "%s\n", advice);
    end_story(grader, &test, out);
    grade_report_free(grader->report);
    grade_add(grader, test);
    grader->gave_up = true;
}

void grade_give_up_on_winner(grade_grader *grader) {
    grade_give_up(grader, "no winner could be read in the program's words",
                  "Give its words for each result with --x-wins, --o-wins and --tie.");
}

void grade_note(grade_grader *grader, const char *format, ...) {
    char *notes = grader->report->notes;
    size_t length = strlen(notes);
    va_list arguments;
    va_start(arguments, format);
    if (!grade_stopped(grader))
        vsnprintf(notes + length, sizeof grader->report->notes - length, format, arguments);
    va_end(arguments);
}

void grade_progress(const grade_grader *grader, const char *unit, int done, int total) {
    grader->settings->progress(grader->settings->context, unit, done, total);
}
