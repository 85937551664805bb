#include "patterns/pattern_board.h"

#include "base/error.h"

enum { CACHE_BITS = 14 };

static const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
static const uint64_t mover_key = UINT64_C(0xd1b54a32d192ed03);

/* The place value of each direction's digit in a pattern. */
static const int digits[TTT_DIRECTIONS] = {1, SHAPE_COUNT, (SHAPE_COUNT * SHAPE_COUNT),
                                           (SHAPE_COUNT * SHAPE_COUNT * SHAPE_COUNT)};

/* The threat of a cell whose two best shapes are these. Lines through a cell meet nowhere else, so
 * fours on two of them give two different winning cells. */
static attack_kind attack_of(int best, int second) {
    if (best == SHAPE_WIN)
        return ATTACK_WIN;
    if (best == SHAPE_OPEN_FOUR || second == SHAPE_FOUR)
        return ATTACK_FORK;
    if (best == SHAPE_FOUR) {
        if (second >= SHAPE_OPEN_THREE)
            return ATTACK_FOUR_THREE;
        return second >= SHAPE_OPEN_TWO ? ATTACK_LIVELY_FOUR : ATTACK_FOUR;
    }
    return best >= SHAPE_OPEN_THREE ? ATTACK_THREE : ATTACK_NONE;
}

/* Fills in every pattern that goes on from `pattern` with `direction` digits still to choose. */
static void classify(uint8_t *threats, int direction, int pattern, int best, int second) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        int new_best = shape > best ? shape : best;
        int other = shape > best ? best : shape;
        int new_second = other > second ? other : second;
        int longer = pattern + shape * digits[direction];
        if (direction == 0)
            threats[longer] = (uint8_t)attack_of(new_best, new_second);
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
static const uint8_t *shapes_of(ttt_pattern_board *pos, const board_lane *lane) {
    uint64_t key = lane->length;
    key = (key << TTT_MAX_SIDE | lane->marks[0]) << TTT_MAX_SIDE | lane->marks[1];
    size_t slot = (size_t)(key * golden_ratio >> (64 - CACHE_BITS));
    lane_shapes *entry = &pos->cache[slot & pos->cache_mask];
    if (entry->key != key) {
        entry->key = key;
        ttt_shapes_find(lane, pos->win, entry->shapes);
    }
    return entry->shapes;
}

static inline void set_state(ttt_pattern_board *pos, int cell, cell_state state) {
    for (int side = 0; side < 2; side++) {
        int before = pos->pattern_attacks[pos->states[cell].patterns[side]];
        int after = pos->pattern_attacks[state.patterns[side]];
        if (before != after) {
            cells_toggle(&pos->attacks[side][before], cell);
            cells_toggle(&pos->attacks[side][after], cell);
            pos->attack_counts[side][before]--;
            pos->attack_counts[side][after]++;
        }
    }
    pos->states[cell] = state;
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
static cell_change *refresh(ttt_pattern_board *pos, const board_lane *lane, int direction,
                            int offset, int reach, cell_change *log) {
    const uint8_t *shapes = shapes_of(pos, lane);
    int from = offset > reach ? offset - reach : 0;
    int to = offset + reach < lane->length ? offset + reach : lane->length - 1;
    uint32_t changed = 0;
    for (int at = from; at <= to; at++) {
        cell_state state = pos->states[lane->first + at * lane->step];
        changed |= (uint32_t)(state_shapes(state, direction) != shapes[at]) << at;
    }
    for (; changed != 0; changed &= changed - 1) {
        int at = __builtin_ctz(changed);
        int cell = lane->first + at * lane->step;
        *log++ = (cell_change){.before = pos->states[cell], .cell = cell};
        set_state(pos, cell, reshaped(pos->states[cell], direction, shapes[at]));
    }
    return log;
}

static bool is_on_board(const ttt_pattern_board *pos, int row, int column) {
    return row >= 0 && row < pos->rows && column >= 0 && column < pos->columns;
}

/* Lays out the lanes of one direction from index `count` on. Returns the new count. */
static int lay_lanes(ttt_pattern_board *pos, int direction, int count) {
    ttt_cell step = ttt_line_cell((ttt_line){(ttt_direction)direction, {0, 0}}, 1);
    int down = step.row;
    int across = step.column;
    for (int cell = 0; cell < pos->rows * pos->columns; cell++) {
        int row = cell / pos->columns;
        int column = cell % pos->columns;
        if (is_on_board(pos, row - down, column - across))
            continue;
        board_lane *lane = &pos->lanes[count];
        *lane =
            (board_lane){.first = (int16_t)cell, .step = (int8_t)(down * pos->columns + across)};
        for (; is_on_board(pos, row, column); row += down, column += across) {
            pos->places[row * pos->columns + column][direction] =
                (lane_place){.lane = (uint8_t)count, .offset = lane->length++};
        }
        refresh(pos, lane, direction, 0, TTT_MAX_SIDE, pos->changes);
        count++;
    }
    return count;
}

static inline void toggle_mark(ttt_pattern_board *pos, int cell, int side) {
    pos->key ^= mark_key(cell, side);
    cells_toggle(&pos->free, cell);
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        lane_place place = pos->places[cell][direction];
        pos->lanes[place.lane].marks[side] ^= UINT32_C(1) << place.offset;
    }
}

/* Logs each cell that changes exactly once. Returns the new end of the log. */
static cell_change *add_mark(ttt_pattern_board *pos, int cell, int side, cell_change *log) {
    toggle_mark(pos, cell, side);
    pos->free_count--;
    *log++ = (cell_change){.before = pos->states[cell], .cell = cell};
    set_state(pos, cell, (cell_state){0});
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        log = refresh(pos, pos_lane(pos, cell, direction), direction,
                      pos->places[cell][direction].offset, pos->win - 1, log);
    }
    return log;
}

static void change_mover(ttt_pattern_board *pos) {
    pos->mover = !pos->mover;
    pos->key ^= mover_key;
}

static void load(ttt_pattern_board *pos, const ttt_board *board) {
    pos->rows = board->rows;
    pos->columns = board->columns;
    pos->win = board->win;
    pos->free_count = board->rows * board->columns;
    for (int direction = 0, count = 0; direction < TTT_DIRECTIONS; direction++)
        count = lay_lanes(pos, direction, count);
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        ttt_mark mark = board->cells[cell / board->columns][cell % board->columns];
        cells_add(&pos->free, cell);
        if (mark != TTT_EMPTY)
            add_mark(pos, cell, mark == TTT_O, pos->changes);
    }
    if (ttt_board_turn(board) == TTT_O)
        change_mover(pos);
}

ttt_pattern_board *ttt_pattern_board_new(const ttt_board *board, size_t cache_memory,
                                         ttt_error *error) {
    size_t cached = (size_t)1 << CACHE_BITS;
    while (cached > 1 && cached * sizeof(lane_shapes) > cache_memory)
        cached /= 2;
    ttt_pattern_board *pos =
        ttt_allocate(1, sizeof(ttt_pattern_board) + cached * sizeof(lane_shapes), error);
    if (pos != NULL) {
        pos->cache_mask = cached - 1;
        classify(pos->pattern_attacks, TTT_DIRECTIONS - 1, 0, SHAPE_NONE, SHAPE_NONE);
        load(pos, board);
    }
    return pos;
}

void ttt_pattern_board_play(ttt_pattern_board *pos, int cell) {
    cell_change *log = &pos->changes[pos->logged[pos->ply]];
    if (cell != NO_CELL)
        log = add_mark(pos, cell, pos->mover, log);
    pos->moves[pos->ply++] = cell;
    pos->logged[pos->ply] = (int)(log - pos->changes);
    change_mover(pos);
}

void ttt_pattern_board_undo(ttt_pattern_board *pos) {
    int ply = --pos->ply;
    change_mover(pos);
    if (pos->moves[ply] == NO_CELL)
        return;
    toggle_mark(pos, pos->moves[ply], pos->mover);
    pos->free_count++;
    for (int index = pos->logged[ply]; index < pos->logged[ply + 1]; index++)
        set_state(pos, pos->changes[index].cell, pos->changes[index].before);
}
