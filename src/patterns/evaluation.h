/* The evaluation of a position and the policy that orders its moves, both from the patterns of
 * its free cells. */
#ifndef TTT_PATTERNS_EVALUATION_H
#define TTT_PATTERNS_EVALUATION_H

#include "patterns/pattern_board.h"

/* What one side's pattern on one cell counts for. */
typedef struct {
    int16_t moving;  /* towards that side's score when it is to move */
    int16_t waiting; /* and when the other is */
    int16_t attack;  /* as a reason for that side to play there */
    int16_t defence; /* and for the other side to */
} pattern_weights;

/* Each side's sums of `moving` and `waiting` over the board. */
typedef struct {
    int moving[2], waiting[2];
} evaluation_sums;

typedef struct {
    pattern_weights patterns[PATTERN_COUNT];
    evaluation_sums sums[MAX_PLY + 1]; /* by ply */
} evaluation_tracker;

/* Starts to track a position at ply 0. */
void ttt_evaluation_init(evaluation_tracker *tracker, const ttt_pattern_board *pos);

/* Takes in the last move or pass. An undo needs no call. */
void ttt_evaluation_update(evaluation_tracker *tracker, const ttt_pattern_board *pos);

/* The mover's prospects: 0 is even, and 200 more multiplies the odds of winning by about e. */
int ttt_evaluation_score(const evaluation_tracker *tracker, const ttt_pattern_board *pos);

enum { POLICY_UNIT = 32 };

/* How good a move looks: POLICY_UNIT more multiplies its odds of being the best by about e. */
static inline int evaluation_policy(const evaluation_tracker *tracker, const ttt_pattern_board *pos,
                                    int cell) {
    const uint16_t *patterns = pos->states[cell].patterns;
    return tracker->patterns[patterns[pos->mover]].attack +
           tracker->patterns[patterns[!pos->mover]].defence;
}

#endif
