/* What the parts of the grader share.
 *
 * The grader's own game always has X move first. `first_mark` and `names` tie its two sides to
 * what the program calls them. */
#ifndef GRADE_GRADER_H
#define GRADE_GRADER_H

#include "grade/format.h"
#include "grade/grade.h"
#include "grade/lexicon.h"
#include "grade/picture.h"
#include "grade/program.h"
#include "grade/text.h"

enum { GRADE_NO_LAYOUT = -1, GRADE_MAX_LINES = 4 * TTT_MAX_CELLS };

/* A run of cells: `start`, then on by `step`. */
typedef struct {
    ttt_cell start, step;
} grade_line;

/* What the program says to one of the three results; see doubt.h. */
typedef struct {
    bool understood;                   /* in any game */
    char reply[GRADE_REPLY_LIMIT + 1]; /* from one game, with a new word if any had one */
    grade_text transcript;
} grade_doubt;

typedef struct {
    const grade_settings *settings;
    grade_report *report;
    int rows, columns, win;
    grade_line lines[GRADE_MAX_LINES]; /* those that win, as the library lists them */
    int line_count;
    uint64_t random;

    bool out_of_memory; /* ends the grading */
    bool gave_up;       /* so does this: the report says why */

    /* What is known about the program. */
    grade_format format;
    int layout;
    grade_vocabulary vocabulary;
    grade_lexicon lexicon; /* the words of the answers that hide no result */
    grade_doubt doubts[GRADE_PATTERNS];

    /* The game being played, or the last one. */
    grade_program program;
    ttt_game *game;
    const ttt_board *board;
    ttt_mark first_mark;
    unsigned names[2]; /* GRADE_SAYS_ bits for the side that moves first and the other */
    char banner[GRADE_REPLY_LIMIT + 1]; /* all that it printed before the first move */
    size_t questions_end;               /* where in that the answers to its questions are over */
    char reply[GRADE_REPLY_LIMIT + 1];  /* what it printed for the last move */
    unsigned verdict;                   /* of the reply */
    bool unprompted;                    /* a later line of a move was typed with no prompt for it */
    grade_text moves, transcript;
    char expected[256], got[1024]; /* if the game went wrong */
} grade_grader;

static inline bool grade_stopped(const grade_grader *grader) {
    return grader->out_of_memory || grader->gave_up;
}

/* Finds the program's format and layout, or gives up. */
void grade_detect(grade_grader *grader);

/* The tests for two players, a part of those, the games of --all, and those of --computer. */
void grade_two_players(grade_grader *grader);
void grade_near_misses(grade_grader *grader);
void grade_every_ending(grade_grader *grader);
void grade_against_computer(grade_grader *grader);

#endif
