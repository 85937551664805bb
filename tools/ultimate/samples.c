#include "samples.h"

#include <stdlib.h>
#include <string.h>

static bool is_legal(const ttt_ult_position *position, long move) {
    uint8_t moves[TTT_ULT_CELLS];
    size_t count = (size_t)ttt_ult_moves(position, moves);
    return move >= 0 && move < TTT_ULT_CELLS && memchr(moves, (int)move, count);
}

/* There must be room for a whole game. */
static bool read_game(char *text, sample_list *samples) {
    ttt_ult_position position = ttt_ult_start();
    while (*text != '\n') {
        char *middle;
        long move = strtol(text, &middle, 10), thousandths = strtol(middle, &text, 10);
        if (text == middle || !is_legal(&position, move) || thousandths < 0 || thousandths > 1000)
            return false;
        samples->items[samples->count++] = (sample){position, (float)thousandths / 1000};
        ttt_ult_play(&position, (int)move);
    }
    return true;
}

static bool make_room(sample_list *samples) {
    if (samples->count + TTT_ULT_CELLS <= samples->capacity)
        return true;
    samples->capacity += 1 << 20;
    sample *items = realloc(samples->items, (size_t)samples->capacity * sizeof *items);
    if (items)
        samples->items = items;
    return items;
}

bool read_samples(FILE *games, sample_list *samples) {
    char text[16 * TTT_ULT_CELLS];
    for (int line = 1; fgets(text, sizeof text, games); line++) {
        if (!make_room(samples)) {
            fputs("ultimate_fit: out of memory\n", stderr);
            return false;
        }
        if (!read_game(text, samples)) {
            fprintf(stderr, "ultimate_fit: line %d is not a game from ultimate_selfplay\n", line);
            return false;
        }
    }
    return true;
}
