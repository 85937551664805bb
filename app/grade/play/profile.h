/* What the grader has learned about a program. */
#ifndef GRADE_PROFILE_H
#define GRADE_PROFILE_H

#include "grade/play/format.h"
#include "grade/read/phrases.h"

enum { GRADE_NO_LAYOUT = -1, GRADE_MAX_ANSWERS = 8 };

#define GRADE_FIRST_NAME "Ann"
#define GRADE_SECOND_NAME "Bob"

/* The answers that lead from the program's start, and any --before lines, to the first move. */
typedef struct {
    char answers[GRADE_MAX_ANSWERS][GRADE_WORD_SIZE];
    int count;
} grade_opening;

/* How a program goes on after it has refused a move. */
typedef enum {
    GRADE_ASKS_WHOLE_AGAIN,
    GRADE_ASKS_PART_AT_ONCE,    /* for the row, before it reads the column */
    GRADE_ASKS_PART_AFTERWARDS, /* for the row alone, after it has read both */
    GRADE_ASKS_AFTER_ENTER,
    GRADE_RETRIES
} grade_retry;

typedef struct {
    grade_opening opening;
    grade_format format;
    int layout;    /* of its boards; see picture.h */
    bool computer; /* it plays one side itself */
    grade_retry retry;
    bool other_began;          /* O or the computer, in any game */
    int games, marks_at_start; /* since the layout is known, and in the first of them */

    grade_phrasebook phrases;
    bool learning_phrases;
    bool phrases_learned; /* until then, only English and the user's patterns are read */
    bool english;         /* those have named a winner rightly */
} grade_profile;

#endif
