/* Grades someone's tic-tac-toe program by playing it at a terminal, as a person would. */
#ifndef GRADE_GRADE_H
#define GRADE_GRADE_H

#include "grade/verdict.h"
#include <ttt/ttt.h>

enum {
    GRADE_MAX_TEMPLATE = 80, /* bytes */
    GRADE_MAX_BEFORE = 1000, /* bytes in a line: a terminal takes little more */
    GRADE_MAX_CELLS_FOR_ALL = 12,
    GRADE_NAME_SIZE = 96 /* holds the name of any test */
};

typedef struct {
    char *const *command;   /* ends with NULL */
    const ttt_board *board; /* an empty one */
    double timeout;
    bool computer, all;
    long games;                     /* at most, against a computer */
    const ttt_numbering *numbering; /* NULL to find out, as for the rest */
    const char *template;
    const regex_t *patterns[GRADE_PATTERNS];
    const char *const *before;
    int before_count;
    /* Told of each step, such as ("game", 7, 0); `total` is 0 if it is not known. */
    void (*progress)(void *context, const char *unit, int done, int total);
    void *context;
} grade_settings;

/* All text in a report is valid UTF-8 and safe to print. */
typedef struct {
    char name[GRADE_NAME_SIZE];
    const char *topic; /* what is tested; tests of one kind share the pointer */
    char *failure;     /* the whole story, or NULL if the test passed */
    char summary[160]; /* of the failure, on one line */
} grade_test;

typedef struct {
    bool graded;      /* if not, the only test is a failed one that says why */
    char notes[1024]; /* lines on what was found out about the program */
    grade_test *tests;
    int count, passed;
} grade_report;

/* Why `template` cannot be a move's template, or NULL if it can. */
const char *grade_check_template(const char *template);

/* False if memory ran out. Either way, the report is the caller's to free. */
bool grade_run(const grade_settings *settings, grade_report *report);

void grade_report_free(grade_report *report);

#endif
