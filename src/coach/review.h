/* A review's insides: review.c judges the moves, and review_text.c words the judgements. */
#ifndef TTT_COACH_REVIEW_H
#define TTT_COACH_REVIEW_H

#include "coach/facts.h"

enum { TTT_SENTENCE_SIZE = 320 };

/* A position of the game, and the move made from it. */
typedef struct {
    ttt_board board;
    ttt_solution solution;
    ttt_review_move move; /* it points into the fields around it */
    ttt_cells better;
    ttt_cell guess; /* for a losing move with no verdict: one that looks better, or {-1, -1} */
    char text[TTT_SENTENCE_SIZE];
} ttt_review_step;

struct ttt_review {
    int move_count;
    char summary[TTT_SENTENCE_SIZE];
    ttt_review_step steps[]; /* one more than the moves: the last is the final position */
};

/* These fill in `text` and `summary`, once all else is known. */
void ttt_review_write_move(ttt_review_step *step, ttt_numbering numbering);
void ttt_review_write_summary(ttt_review *review);

#endif
