#include "patterns/evaluation.h"

#include "patterns/weights.h"

static pattern_weights plus(pattern_weights one, pattern_weights other) {
    return (pattern_weights){
        (int16_t)(one.moving + other.moving), (int16_t)(one.waiting + other.waiting),
        (int16_t)(one.attack + other.attack), (int16_t)(one.defence + other.defence)};
}

/* A winning cell is taken or blocked before anything is judged, so it needs no weights. */
static pattern_weights pair_weights(int one, int other) {
    int high = one > other ? one : other;
    int low = one + other - high;
    if (high == SHAPE_WIN)
        return (pattern_weights){0};
    return (pattern_weights){moving_weights[high][low], waiting_weights[high][low],
                             attack_weights[high][low], defence_weights[high][low]};
}

/* A pattern weighs the sum of the six pairs among its four shapes. */
static void fill_patterns(pattern_weights *patterns) {
    pattern_weights pairs[SHAPE_COUNT][SHAPE_COUNT];
    for (int one = 0; one < SHAPE_COUNT; one++)
        for (int other = 0; other < SHAPE_COUNT; other++)
            pairs[one][other] = pair_weights(one, other);
    for (int three = 0; three < PATTERN_COUNT / SHAPE_COUNT; three++) {
        int first = three / SHAPE_COUNT / SHAPE_COUNT;
        int second = three / SHAPE_COUNT % SHAPE_COUNT;
        int third = three % SHAPE_COUNT;
        pattern_weights among =
            plus(plus(pairs[first][second], pairs[first][third]), pairs[second][third]);
        for (int last = 0; last < SHAPE_COUNT; last++) {
            *patterns++ = plus(plus(among, pairs[first][last]),
                               plus(pairs[second][last], pairs[third][last]));
        }
    }
}

static inline void count_change(const evaluation_tracker *tracker, evaluation_sums *sums,
                                cell_state before, cell_state after) {
    for (int side = 0; side < 2; side++) {
        const pattern_weights *lost = &tracker->patterns[before.patterns[side]];
        const pattern_weights *gained = &tracker->patterns[after.patterns[side]];
        sums->moving[side] += gained->moving - lost->moving;
        sums->waiting[side] += gained->waiting - lost->waiting;
    }
}

void ttt_evaluation_init(evaluation_tracker *tracker, const ttt_pattern_board *pos) {
    fill_patterns(tracker->patterns);
    tracker->sums[0] = (evaluation_sums){{0}, {0}};
    for (int cell = 0; cell < pos->rows * pos->columns; cell++)
        count_change(tracker, &tracker->sums[0], (cell_state){0}, pos->states[cell]);
}

void ttt_evaluation_update(evaluation_tracker *tracker, const ttt_pattern_board *pos) {
    int ply = pos->ply;
    evaluation_sums sums = tracker->sums[ply - 1];
    for (int index = pos->logged[ply - 1]; index < pos->logged[ply]; index++) {
        const cell_change *change = &pos->changes[index];
        count_change(tracker, &sums, change->before, pos->states[change->cell]);
    }
    tracker->sums[ply] = sums;
}

int ttt_evaluation_score(const evaluation_tracker *tracker, const ttt_pattern_board *pos) {
    const evaluation_sums *sums = &tracker->sums[pos->ply];
    int lead = sums->moving[pos->mover] - sums->waiting[!pos->mover];
    return lead / WEIGHTS_A_POINT + TURN_POINTS;
}
