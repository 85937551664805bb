/* The tests that a program has passed and failed. All their text is valid UTF-8 and safe to print.
 */
#ifndef GRADE_RESULTS_H
#define GRADE_RESULTS_H

#include "grade/play/dialogue.h"

enum { GRADE_NAME_SIZE = 96 }; /* holds the name of any test */

/* The parts of the rubric. */
typedef enum {
    GRADE_PART_WINS,
    GRADE_PART_TIES,
    GRADE_PART_PLAY,
    GRADE_PART_TAKEN,
    GRADE_PART_OFF_BOARD,
    GRADE_PART_SHEET,
    GRADE_PARTS
} grade_part;

/* What tests of one kind have in common. */
typedef struct {
    grade_part part;
    const char *rule;
} grade_topic;

typedef struct {
    char name[GRADE_NAME_SIZE];
    const grade_topic *topic;

    /* If it failed; `story` is NULL if it passed. */
    char *story;      /* the moves, the board, what was expected and what came */
    char *transcript; /* what was printed and typed */
    grade_cause cause;
    int plies;
} grade_test;

/* Zero when empty. */
typedef struct {
    grade_test *tests;
    int count, passed;
    bool out_of_memory;
} grade_results;

/* A test, passed or else failed as the dialogue's last game did. Add it or free it. */
grade_test grade_test_of(grade_results *results, const grade_dialogue *dialogue, bool passed,
                         const grade_topic *topic, const char *name);

void grade_test_free(grade_test *test);
void grade_results_add(grade_results *results, grade_test test);
void grade_results_clear(grade_results *results);

#endif
