#include "grade/report/feedback.h"

#include "grade/report/causes.h"
#include "grade/report/rubric.h"

enum { TRANSCRIPT_LINES = 18, LONGEST_LIST = 100 };

void grade_print_failure(const grade_test *test, FILE *out) {
    fprintf(out, "Tested: %s\n%s%s%s", test->topic->rule, test->story, GRADE_TRANSCRIPT_HEADING,
            test->transcript);
}

/* The groups share the room for transcripts. */
static void print_group(const grade_group *group, int groups, FILE *out) {
    char title[GRADE_TITLE_SIZE];
    grade_group_title(group, title);
    fprintf(out, "\n--- %s ---\n%s\n", title, grade_group_hint(group));
    for (int i = 0; i < group->count && i < GRADE_TESTS_NAMED; i++)
        fprintf(out, "FAIL  %s\n", group->first[i]->name);
    if (group->count > GRADE_TESTS_NAMED)
        fprintf(out, "      and %d more\n", group->count - GRADE_TESTS_NAMED);
    fputs(group->shortest->story, out);
    const char *transcript = group->shortest->transcript;
    const char *end =
        grade_last_lines(transcript, groups > 2 ? 0 : TRANSCRIPT_LINES / (groups * groups));
    if (*end)
        fprintf(out, "%s%s%s", GRADE_TRANSCRIPT_HEADING, end > transcript ? "  ...\n" : "", end);
}

static void print_groups(const grade_results *results, FILE *out) {
    grade_group groups[GRADE_MAX_GROUPS];
    int count = grade_group_failures(results, groups);
    for (int i = 0; i < count; i++)
        print_group(&groups[i], count, out);
}

static void print_every_test(const grade_results *results, FILE *out) {
    fputc('\n', out);
    for (int i = 0; i < results->count; i++)
        if (results->tests[i].story || results->count <= LONGEST_LIST)
            fprintf(out, "%-5s %s\n", results->tests[i].story ? "FAIL" : "ok",
                    results->tests[i].name);
    for (int i = 0; i < results->count; i++)
        if (results->tests[i].story) {
            fprintf(out, "\n--- %s ---\n", results->tests[i].name);
            grade_print_failure(&results->tests[i], out);
        }
}

static void print_mark(const grade_report *report, FILE *out) {
    fprintf(out, "\nMark: %d of 100", report->mark);
    for (grade_part part = 0; part < GRADE_PARTS; part++)
        if (report->parts[part].weight > 0)
            fprintf(out, "%s%s %d/%d", part ? ", " : " (", grade_part_name(part),
                    report->parts[part].points, report->parts[part].weight);
    fputs(")\n", out);
}

void grade_print_feedback(const grade_report *report, FILE *out, bool full) {
    const grade_results *results = &report->results;
    fputs(report->notes.bytes, out);
    if (report->status != GRADE_MARKED)
        return;
    (full ? print_every_test : print_groups)(results, out);
    print_mark(report, out);
    fprintf(out, "%d of %d tests passed.%s\n", results->passed, results->count,
            full || results->passed == results->count ? "" : " --verbose tells every failure.");
}
