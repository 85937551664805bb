#include "solver/arena.h"

#include <stdlib.h>

#include "base/error.h"
#include "rules/lines.h"
#include "solver/order.h"
#include "solver/shortcuts.h"
#include "solver/survey.h"

static int index_of(const ttt_board *board, ttt_cell cell) {
    return cell.row * board->columns + cell.column;
}

static bool has_shape(const ttt_arena *arena, const ttt_board *board) {
    return arena->rows == board->rows && arena->columns == board->columns &&
           arena->win == board->win;
}

static void take_shape(ttt_arena *arena, const ttt_board *board) {
    ttt_table_forget(&arena->table);
    ttt_symmetries_init(&arena->symmetries, board->rows, board->columns);
    arena->rows = board->rows;
    arena->columns = board->columns;
    arena->win = board->win;
    for (int cell = 0; cell < board->rows * board->columns; cell++)
        arena->bit_of[cell] = ttt_bit(cell);
}

/* Gives a bit to each free cell of a line within reach; false if there are too many. */
static bool number_live_cells(ttt_arena *arena, const ttt_board *board, int moves) {
    ttt_table_forget(&arena->table);
    arena->symmetries.count = 1;
    arena->rows = arena->columns = arena->win = 0;
    ttt_survey survey;
    ttt_survey_board(board, &survey);
    int used = 0;
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        bool live = survey.least_need[cell] > 0 && survey.least_need[cell] <= moves;
        if (live && used == TTT_BITS)
            return false;
        arena->bit_of[cell] = live ? ttt_bit(used++) : 0;
    }
    return true;
}

static void read_marks(ttt_arena *arena, const ttt_board *board) {
    arena->turn = ttt_board_turn(board);
    arena->free = 0;
    arena->sides[TTT_MOVER] = arena->sides[TTT_WAITER] = (ttt_side){0};
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            ttt_mark mark = board->cells[row][column];
            ttt_bits bit = arena->bit_of[row * board->columns + column];
            if (mark == TTT_EMPTY)
                arena->free |= bit;
            else
                arena->sides[mark == arena->turn ? TTT_MOVER : TTT_WAITER].marks |= bit;
        }
    }
}

/* Lists one player's open lines that need at most `moves` marks. */
static void read_lines(ttt_arena *arena, const ttt_board *board, ttt_mark player, int moves,
                       ttt_side *side) {
    for (ttt_line line = TTT_BEFORE_FIRST_LINE; ttt_line_next(board, &line);) {
        int progress = ttt_line_progress(board, line, player);
        ttt_open_line open = {0, board->win - progress};
        if (progress < 0 || open.need > moves)
            continue;
        for (int i = 0; i < board->win; i++)
            open.cells |= arena->bit_of[index_of(board, ttt_line_cell(line, i))];
        side->lines[side->count++] = open;
    }
}

static bool make_room(ttt_arena *arena, size_t lines) {
    if (lines == 0 || lines <= arena->room)
        return true;
    ttt_open_line *larger = realloc(arena->lines, lines * sizeof *larger);
    if (!larger)
        return false;
    arena->lines = larger;
    arena->room = lines;
    return true;
}

/* The stack holds the lines of each position on a path: the board, the position asked about (twice
 * if a move leads to it) and one for each free cell. No position has more lines than the board. */
static bool list_lines(ttt_arena *arena, const ttt_board *board, int moves) {
    ttt_side *mover = &arena->sides[TTT_MOVER];
    ttt_side *waiter = &arena->sides[TTT_WAITER];
    int most_lines = TTT_PLAYERS * TTT_DIRECTIONS * board->rows * board->columns;
    if (!make_room(arena, (size_t)most_lines))
        return false;
    mover->lines = arena->lines;
    read_lines(arena, board, arena->turn, moves, mover);
    waiter->lines = arena->lines + mover->count;
    read_lines(arena, board, ttt_opponent(arena->turn), moves, waiter);
    int positions = ttt_count(arena->free) + 3;
    if (!make_room(arena, (size_t)positions * (size_t)(mover->count + waiter->count)))
        return false;
    mover->lines = arena->lines;
    waiter->lines = arena->lines + mover->count;
    return true;
}

ttt_code ttt_arena_load(ttt_arena *arena, const ttt_board *board, int moves, ttt_budget *budget,
                        bool *fits, ttt_error *error) {
    bool small = board->rows * board->columns <= TTT_BITS;
    if (small && !has_shape(arena, board))
        take_shape(arena, board);
    *fits = small || number_live_cells(arena, board, moves);
    if (!*fits)
        return TTT_OK;
    read_marks(arena, board);
    bool listed = list_lines(arena, board, small ? TTT_FOREVER : moves);
    size_t memory = budget->limits.memory;
    size_t taken = sizeof *arena + arena->room * sizeof *arena->lines;
    if (!listed || !ttt_table_reserve(&arena->table, memory > taken ? memory - taken : 0, budget))
        return ttt_fail(error, TTT_ERROR_MEMORY, "out of memory");
    return TTT_OK;
}

void ttt_arena_release(ttt_arena *arena, ttt_budget *budget) {
    ttt_table_release(&arena->table, budget);
    free(arena->lines);
    arena->lines = NULL;
    arena->room = 0;
}

/* The loaded board as a position. */
static void start(const ttt_arena *arena, ttt_player_index attacker, int moves,
                  ttt_position *position) {
    const ttt_side *waiter = &arena->sides[TTT_WAITER];
    ttt_position board = {
        .attacker = arena->sides[attacker],
        .defender = arena->sides[attacker == TTT_MOVER ? TTT_WAITER : TTT_MOVER],
        .free = arena->free,
        .moves_left = moves,
        .attacker_moves = attacker == TTT_MOVER,
        .horizon = (arena->shortcuts & TTT_USE_HORIZON) != 0,
    };
    ttt_position_start(&board, waiter->lines + waiter->count, position);
}

ttt_finding ttt_arena_ask(ttt_arena *arena, const ttt_question *question, ttt_budget *budget,
                          ttt_bits *move) {
    bool mover_attacks = question->attacker == TTT_MOVER;
    ttt_search search = {
        .table = &arena->table,
        .symmetries = &arena->symmetries,
        .budget = budget,
        .shortcuts = arena->shortcuts,
        .x_attacks = mover_attacks == (arena->turn == TTT_X),
        .last_node = budget->nodes + question->effort,
    };
    bool spends_one = question->after_move && mover_attacks && question->moves != TTT_FOREVER;
    ttt_position position;
    start(arena, question->attacker, question->moves + spends_one, &position);
    if (!question->after_move)
        return ttt_search_run(&search, &position, move);
    ttt_position next;
    ttt_position_play(&position, question->move, &next);
    return ttt_search_run(&search, &next, move);
}

ttt_bits ttt_arena_wins(const ttt_arena *arena) {
    ttt_position position;
    start(arena, TTT_MOVER, 1, &position);
    return position.attacker.wins;
}

ttt_bits ttt_arena_natural_move(const ttt_arena *arena) {
    ttt_position position;
    start(arena, TTT_WAITER, TTT_FOREVER, &position);
    ttt_order order;
    ttt_order_moves(&position, &order);
    return position.free ? ttt_order_pick(&order, position.free) : 0;
}

ttt_cell ttt_arena_cell(const ttt_arena *arena, const ttt_board *board, ttt_bits bit) {
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            if (board->cells[row][column] == TTT_EMPTY &&
                (!bit || arena->bit_of[row * board->columns + column] == bit))
                return (ttt_cell){row, column};
    return (ttt_cell){-1, -1};
}
