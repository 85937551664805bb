/* A field is a board that knows, for each free cell and each side, what a mark there would
 * threaten.
 *
 * A move changes only the four lines through it. Their shapes come from a cache, and the few cells
 * whose shapes differ go into a log, from which the move is undone. */
#ifndef TTT_THREATS_FIELD_H
#define TTT_THREATS_FIELD_H

#include <stddef.h>

#include "rules/lines.h"
#include "threats/cells.h"
#include "threats/shapes.h"

enum {
    /* A pattern is a cell's shapes in the four directions, as the digits of one number. */
    PATTERN_COUNT = SHAPE_COUNT * SHAPE_COUNT * SHAPE_COUNT * SHAPE_COUNT,
    FIELD_MOST_LINES = 6 * TTT_MAX_SIDE - 2,
    /* How many moves may stand on a field before some are undone. */
    FIELD_MOST_PLIES = 128,
    FIELD_MOST_CHANGES = FIELD_MOST_PLIES * TTT_DIRECTIONS * TTT_MAX_SIDE,
};

/* What a mark threatens. Whether it is at least a four, a fork or a win is exact, and proofs rest
 * on that. The other distinctions only guide the choice of moves. */
typedef enum {
    THREAT_NONE,
    THREAT_THREE,       /* it may prepare a fork */
    THREAT_FOUR,        /* one cell would then win */
    THREAT_LIVELY_FOUR, /* a four that also builds on another line */
    THREAT_FOUR_THREE,  /* a four with an open three on another line */
    THREAT_FORK,        /* two or more cells would then win */
    THREAT_WIN,
    THREAT_COUNT
} threat_kind;

typedef struct {
    uint32_t shapes; /* a byte for each direction */
    uint16_t patterns[2];
} cell_state;

typedef struct {
    cell_state before;
    int cell;
} cell_change;

/* Where a cell lies in one direction. */
typedef struct {
    uint8_t line;
    uint8_t offset;
} line_place;

typedef struct {
    int rows, columns, win;
    int mover; /* the side to move: 0 is X, 1 is O */
    int ply;   /* moves and passes since the board was loaded */
    int free_count;
    uint64_t key; /* a hash of the marks and the mover */
    cell_set free;
    cell_set threats[2][THREAT_COUNT]; /* by side and kind; THREAT_NONE's mean nothing */
    int threat_counts[2][THREAT_COUNT];
    cell_state states[TTT_MAX_CELLS];
    line_place places[TTT_MAX_CELLS][TTT_DIRECTIONS];
    board_line lines[FIELD_MOST_LINES];
    uint8_t pattern_threats[PATTERN_COUNT];

    /* The move at ply p changed the cells in changes[logged[p]] up to changes[logged[p + 1]]. */
    int moves[FIELD_MOST_PLIES];
    int logged[FIELD_MOST_PLIES + 1];
    cell_change changes[FIELD_MOST_CHANGES];

    size_t cache_mask;
    line_shapes cache[];
} ttt_field;

/* The field of a board, to free(). Its cache takes at most `cache_memory` bytes beyond
 * sizeof(ttt_field), which must be room for one entry at least. */
ttt_field *ttt_field_new(const ttt_board *board, size_t cache_memory, ttt_error *error);

/* Plays a free cell for the mover, or passes if given NO_CELL. */
void ttt_field_play(ttt_field *field, int cell);

/* Takes back the last move or pass. */
void ttt_field_undo(ttt_field *field);

static inline ttt_cell field_cell(const ttt_field *field, int cell) {
    return (ttt_cell){cell / field->columns, cell % field->columns};
}

/* Both sides' shapes on a cell in one direction. */
static inline uint8_t state_shapes(cell_state state, int direction) {
    return (uint8_t)(state.shapes >> (8 * direction));
}

static inline threat_kind field_threat(const ttt_field *field, int side, int cell) {
    return (threat_kind)field->pattern_threats[field->states[cell].patterns[side]];
}

static inline const board_line *field_line(const ttt_field *field, int cell, int direction) {
    return &field->lines[field->places[cell][direction].line];
}

/* Adds to `cells` those where `side` would make the threat `least` or a stronger one. */
static inline void field_add_threats(const ttt_field *field, int side, threat_kind least,
                                     cell_set *cells) {
    for (int kind = (int)least; kind < THREAT_COUNT; kind++)
        cells_unite(cells, &field->threats[side][kind]);
}

#endif
