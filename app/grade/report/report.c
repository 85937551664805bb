#include "grade/report/report.h"

#include <string.h>

#include "grade/report/causes.h"
#include "grade/report/rubric.h"

const char *grade_status_name(grade_status status) {
    static const char *const NAMES[] = {"marked", "review", "no-build"};
    return NAMES[status];
}

static void summarise(grade_report *report) {
    grade_group groups[GRADE_MAX_GROUPS];
    int count = grade_group_failures(&report->results, groups);
    char *summary = report->summary;
    snprintf(summary, sizeof report->summary, "%s", count ? "" : "All tests passed");
    for (int i = 0; i < count; i++) {
        char title[GRADE_TITLE_SIZE];
        grade_group_title(&groups[i], title);
        size_t length = strlen(summary);
        bool fits = length + strlen(title) + sizeof "; ; and more" < sizeof report->summary;
        snprintf(summary + length, sizeof report->summary - length, "%s%s", i ? "; " : "",
                 fits ? title : "and more");
        if (!fits)
            break;
    }
}

void grade_report_mark(grade_report *report) {
    report->status = GRADE_MARKED;
    for (int i = 0; i < report->results.count; i++) {
        const grade_test *test = &report->results.tests[i];
        report->parts[test->topic->part].tests++;
        report->parts[test->topic->part].passed += !test->story;
    }
    for (grade_part part = 0; part < GRADE_PARTS; part++) {
        grade_score *score = &report->parts[part];
        score->weight = grade_part_weight(part, report->sheet);
        score->points = grade_points(score->weight, score->passed, score->tests);
        report->mark += score->points;
    }
    summarise(report);
}

void grade_report_unmarked(grade_report *report, grade_status status, const char *summary,
                           const char *text) {
    grade_results_clear(&report->results);
    report->status = status;
    ttt_escape(summary, strlen(summary), report->summary, sizeof report->summary);
    report->notes = (grade_text){0};
    char line[GRADE_LINE_SIZE];
    while (grade_next_line(&text, line))
        grade_append(&report->notes, "%s\n", line);
}

void grade_report_free(grade_report *report) {
    grade_results_clear(&report->results);
}
