#include "player/search/worth.h"

#include "player/search/weights.h"

static pattern_worth plus(pattern_worth one, pattern_worth other) {
    return (pattern_worth){
        (int16_t)(one.moving + other.moving), (int16_t)(one.waiting + other.waiting),
        (int16_t)(one.attack + other.attack), (int16_t)(one.defence + other.defence)};
}

/* A winning cell is taken or blocked before anything is judged, so it needs no weights. */
static pattern_worth pair_worth(int one, int other) {
    int high = one > other ? one : other;
    int low = one + other - high;
    if (high == SHAPE_WIN)
        return (pattern_worth){0};
    return (pattern_worth){moving_weights[high][low], waiting_weights[high][low],
                           attack_weights[high][low], defence_weights[high][low]};
}

/* A pattern is worth the sum of the six pairs among its four shapes. */
static void fill_patterns(pattern_worth *patterns) {
    pattern_worth pairs[SHAPE_COUNT][SHAPE_COUNT];
    for (int one = 0; one < SHAPE_COUNT; one++)
        for (int other = 0; other < SHAPE_COUNT; other++)
            pairs[one][other] = pair_worth(one, other);
    for (int three = 0; three < PATTERN_COUNT / SHAPE_COUNT; three++) {
        int first = three / SHAPE_COUNT / SHAPE_COUNT;
        int second = three / SHAPE_COUNT % SHAPE_COUNT;
        int third = three % SHAPE_COUNT;
        pattern_worth among =
            plus(plus(pairs[first][second], pairs[first][third]), pairs[second][third]);
        for (int last = 0; last < SHAPE_COUNT; last++) {
            *patterns++ = plus(plus(among, pairs[first][last]),
                               plus(pairs[second][last], pairs[third][last]));
        }
    }
}

static inline void count_change(const worth_tracker *tracker, worth_sums *sums, cell_state before,
                                cell_state after) {
    for (int side = 0; side < 2; side++) {
        const pattern_worth *lost = &tracker->patterns[before.patterns[side]];
        const pattern_worth *gained = &tracker->patterns[after.patterns[side]];
        sums->moving[side] += gained->moving - lost->moving;
        sums->waiting[side] += gained->waiting - lost->waiting;
    }
}

void ttt_worth_init(worth_tracker *tracker, const ttt_field *field) {
    fill_patterns(tracker->patterns);
    tracker->sums[0] = (worth_sums){{0}, {0}};
    for (int cell = 0; cell < field->rows * field->columns; cell++)
        count_change(tracker, &tracker->sums[0], (cell_state){0}, field->states[cell]);
}

void ttt_worth_update(worth_tracker *tracker, const ttt_field *field) {
    int ply = field->ply;
    worth_sums sums = tracker->sums[ply - 1];
    for (int index = field->logged[ply - 1]; index < field->logged[ply]; index++) {
        const cell_change *change = &field->changes[index];
        count_change(tracker, &sums, change->before, field->states[change->cell]);
    }
    tracker->sums[ply] = sums;
}

int ttt_worth_score(const worth_tracker *tracker, const ttt_field *field) {
    const worth_sums *sums = &tracker->sums[field->ply];
    int lead = sums->moving[field->mover] - sums->waiting[!field->mover];
    return lead / WEIGHTS_A_POINT + TURN_POINTS;
}
