#include "threats/field.h"

#include "base/error.h"

enum { CACHE_BITS = 14 };

static const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
static const uint64_t mover_key = UINT64_C(0xd1b54a32d192ed03);

/* The worth of each direction's digit in a pattern. */
static const int digits[TTT_DIRECTIONS] = {1, SHAPE_COUNT, (SHAPE_COUNT * SHAPE_COUNT),
                                           (SHAPE_COUNT * SHAPE_COUNT * SHAPE_COUNT)};

/* The threat of a cell whose two best shapes are these. Lines through a cell meet nowhere else, so
 * fours on two of them give two different winning cells. */
static threat_kind threat_of(int best, int second) {
    if (best == SHAPE_WIN)
        return THREAT_WIN;
    if (best == SHAPE_OPEN_FOUR || second == SHAPE_FOUR)
        return THREAT_FORK;
    if (best == SHAPE_FOUR) {
        if (second >= SHAPE_OPEN_THREE)
            return THREAT_FOUR_THREE;
        return second >= SHAPE_OPEN_TWO ? THREAT_LIVELY_FOUR : THREAT_FOUR;
    }
    return best >= SHAPE_OPEN_THREE ? THREAT_THREE : THREAT_NONE;
}

/* Fills in every pattern that goes on from `pattern` with `direction` digits still to choose. */
static void classify(uint8_t *threats, int direction, int pattern, int best, int second) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        int new_best = shape > best ? shape : best;
        int other = shape > best ? best : shape;
        int new_second = other > second ? other : second;
        int longer = pattern + shape * digits[direction];
        if (direction == 0)
            threats[longer] = (uint8_t)threat_of(new_best, new_second);
        else
            classify(threats, direction - 1, longer, new_best, new_second);
    }
}

static uint64_t mark_key(int cell, int side) {
    uint64_t key = (uint64_t)(2 * cell + side + 1) * golden_ratio;
    key = (key ^ (key >> 32)) * golden_ratio;
    key = (key ^ (key >> 29)) * golden_ratio;
    return key ^ (key >> 32);
}

/* The key holds all that the shapes depend on, so a hit is never false. */
static const uint8_t *shapes_of(ttt_field *field, const board_line *line) {
    uint64_t key = line->length;
    key = (key << TTT_MAX_SIDE | line->marks[0]) << TTT_MAX_SIDE | line->marks[1];
    size_t slot = (size_t)(key * golden_ratio >> (64 - CACHE_BITS));
    line_shapes *entry = &field->cache[slot & field->cache_mask];
    if (entry->key != key) {
        entry->key = key;
        ttt_shapes_find(line, field->win, entry->shapes);
    }
    return entry->shapes;
}

static inline void set_state(ttt_field *field, int cell, cell_state state) {
    for (int side = 0; side < 2; side++) {
        int before = field->pattern_threats[field->states[cell].patterns[side]];
        int after = field->pattern_threats[state.patterns[side]];
        if (before != after) {
            cells_toggle(&field->threats[side][before], cell);
            cells_toggle(&field->threats[side][after], cell);
            field->threat_counts[side][before]--;
            field->threat_counts[side][after]++;
        }
    }
    field->states[cell] = state;
}

static inline cell_state reshaped(cell_state state, int direction, uint8_t shapes) {
    int before = state_shapes(state, direction);
    int low = (shapes & SHAPE_MASK) - (before & SHAPE_MASK);
    int high = (shapes >> SHAPE_BITS) - (before >> SHAPE_BITS);
    state.patterns[0] = (uint16_t)(state.patterns[0] + low * digits[direction]);
    state.patterns[1] = (uint16_t)(state.patterns[1] + high * digits[direction]);
    state.shapes ^= (uint32_t)(before ^ shapes) << (8 * direction);
    return state;
}

/* Brings the cells within reach of `offset` up to date. Returns the new end of the log. */
static cell_change *refresh(ttt_field *field, const board_line *line, int direction, int offset,
                            int reach, cell_change *log) {
    const uint8_t *shapes = shapes_of(field, line);
    int from = offset > reach ? offset - reach : 0;
    int to = offset + reach < line->length ? offset + reach : line->length - 1;
    uint32_t changed = 0;
    for (int at = from; at <= to; at++) {
        cell_state state = field->states[line->first + at * line->step];
        changed |= (uint32_t)(state_shapes(state, direction) != shapes[at]) << at;
    }
    for (; changed != 0; changed &= changed - 1) {
        int at = __builtin_ctz(changed);
        int cell = line->first + at * line->step;
        *log++ = (cell_change){.before = field->states[cell], .cell = cell};
        set_state(field, cell, reshaped(field->states[cell], direction, shapes[at]));
    }
    return log;
}

static bool is_on_board(const ttt_field *field, int row, int column) {
    return row >= 0 && row < field->rows && column >= 0 && column < field->columns;
}

/* Lays out the lines of one direction from index `count` on. Returns the new count. */
static int lay_lines(ttt_field *field, int direction, int count) {
    ttt_cell step = ttt_line_cell((ttt_line){(ttt_direction)direction, {0, 0}}, 1);
    int down = step.row;
    int across = step.column;
    for (int cell = 0; cell < field->rows * field->columns; cell++) {
        int row = cell / field->columns;
        int column = cell % field->columns;
        if (is_on_board(field, row - down, column - across))
            continue;
        board_line *line = &field->lines[count];
        *line =
            (board_line){.first = (int16_t)cell, .step = (int8_t)(down * field->columns + across)};
        for (; is_on_board(field, row, column); row += down, column += across) {
            field->places[row * field->columns + column][direction] =
                (line_place){.line = (uint8_t)count, .offset = line->length++};
        }
        refresh(field, line, direction, 0, TTT_MAX_SIDE, field->changes);
        count++;
    }
    return count;
}

static inline void toggle_mark(ttt_field *field, int cell, int side) {
    field->key ^= mark_key(cell, side);
    cells_toggle(&field->free, cell);
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        line_place place = field->places[cell][direction];
        field->lines[place.line].marks[side] ^= UINT32_C(1) << place.offset;
    }
}

/* Logs each cell that changes exactly once. Returns the new end of the log. */
static cell_change *add_mark(ttt_field *field, int cell, int side, cell_change *log) {
    toggle_mark(field, cell, side);
    field->free_count--;
    *log++ = (cell_change){.before = field->states[cell], .cell = cell};
    set_state(field, cell, (cell_state){0});
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        log = refresh(field, field_line(field, cell, direction), direction,
                      field->places[cell][direction].offset, field->win - 1, log);
    }
    return log;
}

static void change_mover(ttt_field *field) {
    field->mover = !field->mover;
    field->key ^= mover_key;
}

static void load(ttt_field *field, const ttt_board *board) {
    field->rows = board->rows;
    field->columns = board->columns;
    field->win = board->win;
    field->free_count = board->rows * board->columns;
    for (int direction = 0, count = 0; direction < TTT_DIRECTIONS; direction++)
        count = lay_lines(field, direction, count);
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        ttt_mark mark = board->cells[cell / board->columns][cell % board->columns];
        cells_add(&field->free, cell);
        if (mark != TTT_EMPTY)
            add_mark(field, cell, mark == TTT_O, field->changes);
    }
    if (ttt_board_turn(board) == TTT_O)
        change_mover(field);
}

ttt_field *ttt_field_new(const ttt_board *board, size_t cache_memory, ttt_error *error) {
    size_t cached = (size_t)1 << CACHE_BITS;
    while (cached > 1 && cached * sizeof(line_shapes) > cache_memory)
        cached /= 2;
    ttt_field *field = ttt_allocate(1, sizeof(ttt_field) + cached * sizeof(line_shapes), error);
    if (field != NULL) {
        field->cache_mask = cached - 1;
        classify(field->pattern_threats, TTT_DIRECTIONS - 1, 0, SHAPE_NONE, SHAPE_NONE);
        load(field, board);
    }
    return field;
}

void ttt_field_play(ttt_field *field, int cell) {
    cell_change *log = &field->changes[field->logged[field->ply]];
    if (cell != NO_CELL)
        log = add_mark(field, cell, field->mover, log);
    field->moves[field->ply++] = cell;
    field->logged[field->ply] = (int)(log - field->changes);
    change_mover(field);
}

void ttt_field_undo(ttt_field *field) {
    int ply = --field->ply;
    change_mover(field);
    if (field->moves[ply] == NO_CELL)
        return;
    toggle_mark(field, field->moves[ply], field->mover);
    field->free_count++;
    for (int index = field->logged[ply]; index < field->logged[ply + 1]; index++)
        set_state(field, field->changes[index].cell, field->changes[index].before);
}
