#include "learner.h"

#include <string.h>

#include "expectation.h"

enum { FILTERS = TTT_ULT_FILTERS, NEURONS = TTT_ULT_NEURONS };

/* Returns the new weight. */
static int8_t step(parameter *p, float rate) {
    p->mean += 0.1F * (p->gradient - p->mean);
    p->mean_square += 0.005F * (p->gradient * p->gradient - p->mean_square);
    p->gradient = 0;
    p->value -= rate * p->mean / (sqrtf(p->mean_square) + 1e-3F);
    p->value = fminf(fmaxf(p->value, -INT8_MAX), INT8_MAX);
    return (int8_t)lrintf(p->value);
}

void learner_step(learner *self, float rate) {
    for (int input = 0; input < TTT_ULT_INPUTS; input++)
        for (int view = 0; view < TTT_ULT_VIEWS; view++) {
            parameter *shared = self->input[ttt_ult_input_in_view(input, view)];
            for (int f = 0; f < FILTERS; f++)
                shared[f].gradient += self->row_gradients[input][view * FILTERS + f];
        }
    memset(self->row_gradients, 0, sizeof self->row_gradients);
    for (int f = 0; f < FILTERS; f++) {
        for (int input = 0; input < TTT_ULT_INPUTS; input++)
            self->weights.input[input][f] = step(&self->input[input][f], rate);
        for (int stage = 0; stage < TTT_ULT_STAGES; stage++)
            for (int side = 0; side < 2; side++)
                self->weights.output[stage][side][f] = step(&self->output[stage][side][f], rate);
    }
    ttt_ult_network_init(&self->network, &self->weights);
}

void learner_start(learner *self, const ttt_ult_weights *weights, ttt_random *random) {
    for (int f = 0; f < FILTERS; f++) {
        for (int input = 0; input < TTT_ULT_INPUTS; input++)
            self->input[input][f].value =
                (float)(weights ? weights->input[input][f] : ttt_random_below(random, 14) - 6);
        for (int stage = 0; stage < TTT_ULT_STAGES; stage++)
            for (int side = 0; side < 2; side++)
                self->output[stage][side][f].value =
                    (float)(weights ? weights->output[stage][side][f] : (side + f) % 2 * 32 - 16);
    }
    learner_step(self, 0);
}

static double predict(const learner *self, const sample *item, ttt_ult_accumulator *accumulator) {
    ttt_ult_accumulate(&self->network, &item->position, accumulator);
    return expectation_of(ttt_ult_evaluate(&self->network, &item->position, accumulator));
}

double learner_error(const learner *self, const sample *item) {
    ttt_ult_accumulator accumulator;
    return pow(predict(self, item, &accumulator) - item->expectation, 2);
}

static void add(float *restrict to, const float *restrict from) {
    for (int i = 0; i < NEURONS; i++)
        to[i] += from[i];
}

/* Constant factors are left out of the gradients, since Adam ignores their scale. */
void learner_study(learner *self, const sample *item) {
    ttt_ult_accumulator accumulator;
    double predicted = predict(self, item, &accumulator);
    float slope = (float)((predicted - item->expectation) * (predicted * (1 - predicted) + 0.02));

    int turn = ttt_ult_turn_input(&item->position), stage = ttt_ult_stage(&item->position);
    int mover = item->position.mover;
    float by_sum[NEURONS], by_output[NEURONS];
    for (int i = 0; i < NEURONS; i++) {
        int sum = accumulator.sums[i] + self->network.input[turn][i];
        int clipped = sum < 0 ? 0 : sum > TTT_ULT_ONE ? TTT_ULT_ONE : sum;
        by_sum[i] = slope * (float)((sum == clipped) * sum * self->network.output[stage][mover][i]);
        by_output[i] = slope * (float)(clipped * clipped);
    }
    for (int view = 0; view < TTT_ULT_VIEWS; view++)
        for (int f = 0; f < FILTERS; f++)
            self->output[stage][mover ^ view / 8][f].gradient += by_output[view * FILTERS + f];
    add(self->row_gradients[turn], by_sum);
    for (int board = 0; board < TTT_ULT_WORDS; board++)
        for (uint64_t on = accumulator.words[board]; on; on &= on - 1)
            add(self->row_gradients[board * TTT_ULT_WORD_BITS + __builtin_ctzll(on)], by_sum);
}
