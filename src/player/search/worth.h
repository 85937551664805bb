/* What a position is worth, and which moves look best, judged from the patterns of its free cells.
 */
#ifndef TTT_PLAYER_SEARCH_WORTH_H
#define TTT_PLAYER_SEARCH_WORTH_H

#include "threats/field.h"

/* What one side's pattern on one cell counts for. */
typedef struct {
    int16_t moving;  /* towards that side's score when it is to move */
    int16_t waiting; /* and when the other is */
    int16_t attack;  /* as a reason for that side to play there */
    int16_t defence; /* and for the other side to */
} pattern_worth;

/* Each side's sums of `moving` and `waiting` over the board. */
typedef struct {
    int moving[2], waiting[2];
} worth_sums;

typedef struct {
    pattern_worth patterns[PATTERN_COUNT];
    worth_sums sums[FIELD_MOST_PLIES + 1]; /* by ply */
} worth_tracker;

/* Starts to track a position at ply 0. */
void ttt_worth_init(worth_tracker *tracker, const ttt_field *field);

/* Takes in the last move or pass. An undo needs no call. */
void ttt_worth_update(worth_tracker *tracker, const ttt_field *field);

/* The mover's prospects: 0 is even, and 200 more multiplies the odds of winning by about e. */
int ttt_worth_score(const worth_tracker *tracker, const ttt_field *field);

enum { APPEAL_UNIT = 32 };

/* How good a move looks: APPEAL_UNIT more multiplies its odds of being the best by about e. */
static inline int worth_appeal(const worth_tracker *tracker, const ttt_field *field, int cell) {
    const uint16_t *patterns = field->states[cell].patterns;
    return tracker->patterns[patterns[field->mover]].attack +
           tracker->patterns[patterns[!field->mover]].defence;
}

#endif
