/* The evaluation and the policy of patterns/evaluation.h in floating point, with their gradients.
 */
#ifndef GOMOKU_MODEL_H
#define GOMOKU_MODEL_H

#include "samples.h"

/* What a pair or a class has: the lanes' units, the board's, and then the policy. */
enum { ALL_UNITS = 2 * UNITS, POLICY = ALL_UNITS, COLUMNS };

/* Only floats, so that it can be treated as one array. */
typedef struct {
    float pairs[2][SHAPE_PAIRS][COLUMNS];
    float biases[ALL_UNITS], outputs[ALL_UNITS];
    float near[2][NEAR_KINDS];
} parameters;

typedef struct {
    parameters values, gradients;
    /* The sums of the pairs, and the gradients not yet passed back to them. */
    float rows[2][CLASS_COUNT][COLUMNS], row_gradients[2][CLASS_COUNT][COLUMNS];
} model;

typedef struct {
    double score;  /* the Kullback-Leibler divergence from the expectation */
    double policy; /* the cross entropy of the move played */
} losses;

/* Common shapes are summed over many cells, so their pairs' parameters count for this much less. */
float pair_scale(int pair, int column);

/* Call these before and after a batch of samples. */
void sum_rows(model *self, const pattern_classes *classes);
void pass_back_rows(model *self, const pattern_classes *classes);

/* Adds a sample's gradients to the model's. */
losses study(model *self, const sample *item);

#endif
