#include "model.h"

#include <math.h>
#include <string.h>

float pair_scale(int pair, int column) {
    int high = 0;
    while ((high + 1) * (high + 2) / 2 <= pair)
        high++;
    int low = pair - high * (high + 1) / 2;
    float scale = high < SHAPE_TWO ? 0.05F : high < SHAPE_THREE ? 0.12F : 0.4F;
    return column == POLICY ? 0.5F : scale * (low < SHAPE_TWO ? 0.5F : 1.5F);
}

static int first_column(int class_number) {
    return class_number < FIRST_SCORED_CLASS ? POLICY : 0;
}

void sum_rows(model *self, const pattern_classes *classes) {
    memset(self->rows, 0, sizeof self->rows);
    for (int role = 0; role < 2; role++) {
        float scaled[SHAPE_PAIRS][COLUMNS];
        for (int pair = 0; pair < SHAPE_PAIRS; pair++)
            for (int i = 0; i < COLUMNS; i++)
                scaled[pair][i] = self->values.pairs[role][pair][i] * pair_scale(pair, i);
        for (int number = 0; number < CLASS_COUNT; number++)
            for (int pair = 0; pair < PAIRS_A_CLASS; pair++)
                for (int i = first_column(number); i < COLUMNS; i++)
                    self->rows[role][number][i] += scaled[classes->pairs[number][pair]][i];
    }
}

/* The scales are left out of the gradients, since Adam ignores them. */
void pass_back_rows(model *self, const pattern_classes *classes) {
    for (int role = 0; role < 2; role++)
        for (int number = 0; number < CLASS_COUNT; number++)
            for (int pair = 0; pair < PAIRS_A_CLASS; pair++)
                for (int i = first_column(number); i < COLUMNS; i++)
                    self->gradients.pairs[role][classes->pairs[number][pair]][i] +=
                        self->row_gradients[role][number][i];
    memset(self->row_gradients, 0, sizeof self->row_gradients);
}

/* The units of each lane, and after them those of the board. */
enum { BOARD = MAX_LANES };
typedef float unit_table[MAX_LANES + 1][UNITS];

static void add_units(float *restrict to, const float *restrict from) {
    for (int i = 0; i < UNITS; i++)
        to[i] += from[i];
}

static void sum_units(const model *self, const sample *item, unit_table units) {
    for (int place = 0; place <= BOARD; place++)
        memcpy(units[place], &self->values.biases[place == BOARD ? UNITS : 0], sizeof units[place]);
    for (const sample_cell *cell = item->cells; cell < item->cells + item->count; cell++) {
        float row[ALL_UNITS];
        for (int i = 0; i < ALL_UNITS; i++)
            row[i] = self->rows[0][cell->classes[0]][i] + self->rows[1][cell->classes[1]][i];
        for (int direction = 0; direction < TTT_DIRECTIONS; direction++)
            add_units(units[cell->lanes[direction]], row);
        add_units(units[BOARD], row + UNITS);
    }
}

static void pass_back_units(model *self, const sample *item, unit_table slopes) {
    for (const sample_cell *cell = item->cells; cell < item->cells + item->count; cell++) {
        float lanes[UNITS] = {0};
        for (int direction = 0; direction < TTT_DIRECTIONS; direction++)
            add_units(lanes, slopes[cell->lanes[direction]]);
        for (int role = 0; role < 2; role++) {
            add_units(self->row_gradients[role][cell->classes[role]], lanes);
            add_units(self->row_gradients[role][cell->classes[role]] + UNITS, slopes[BOARD]);
        }
    }
}

static double divergence(double wanted, double predicted) {
    const double tiny = 1e-6;
    return wanted * log((wanted + tiny) / (predicted + tiny)) +
           (1 - wanted) * log((1 - wanted + tiny) / (1 - predicted + tiny));
}

static double study_score(model *self, const sample *item) {
    const parameters *values = &self->values;
    unit_table units;
    sum_units(self, item, units);
    float totals[ALL_UNITS] = {0};
    float open[ALL_UNITS] = {0}; /* how many of those units are not cut off, beyond those at rest */
    for (int lane = 0; lane < MAX_LANES; lane++) {
        for (int i = 0; i < UNITS; i++) {
            totals[i] += fmaxf(units[lane][i], 0) - fmaxf(values->biases[i], 0);
            open[i] += (float)((units[lane][i] > 0) - (values->biases[i] > 0));
        }
    }
    for (int i = 0; i < UNITS; i++) {
        open[UNITS + i] = units[BOARD][i] > 0 || i == UNITS - 1 ? 1.0F : 0.0F;
        totals[UNITS + i] = units[BOARD][i] * open[UNITS + i];
    }
    float output = 0;
    for (int i = 0; i < ALL_UNITS; i++)
        output += totals[i] * values->outputs[i];
    float predicted = 1 / (1 + expf(-output));

    float slope = predicted - item->expectation;
    for (int i = 0; i < ALL_UNITS; i++) {
        self->gradients.outputs[i] += slope * totals[i];
        self->gradients.biases[i] += slope * values->outputs[i] * open[i];
    }
    for (int lane = 0; lane < MAX_LANES; lane++)
        for (int i = 0; i < UNITS; i++)
            units[lane][i] = units[lane][i] > 0 ? slope * values->outputs[i] : 0;
    for (int i = 0; i < UNITS; i++)
        units[BOARD][i] = slope * values->outputs[UNITS + i] * open[UNITS + i];
    pass_back_units(self, item, units);
    return divergence(item->expectation, predicted);
}

/* Softmax regression on the move played. */
static double study_policy(model *self, const sample *item) {
    float odds[TTT_MAX_CELLS];
    float total = 0;
    for (int i = 0; i < item->count; i++) {
        const sample_cell *cell = &item->cells[i];
        float policy = 0;
        for (int j = 0; j < 2; j++)
            policy += self->rows[j][cell->classes[j]][POLICY] + self->values.near[j][cell->near[j]];
        odds[i] = cell->is_candidate ? expf(policy) : 0;
        total += odds[i];
    }
    float chosen = 1;
    for (int i = 0; i < item->count; i++) {
        const sample_cell *cell = &item->cells[i];
        float slope = odds[i] / total - (float)(i == item->chosen);
        chosen = i == item->chosen ? odds[i] / total : chosen;
        for (int j = 0; j < 2; j++) {
            self->row_gradients[j][cell->classes[j]][POLICY] += slope;
            self->gradients.near[j][cell->near[j]] += slope;
        }
    }
    return -logf(chosen);
}

losses study(model *self, const sample *item) {
    return (losses){study_score(self, item), item->chosen >= 0 ? study_policy(self, item) : 0};
}
