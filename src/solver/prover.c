#include "solver/prover.h"

#include <stdlib.h>

#include "base/error.h"
#include "patterns/open_lines.h"
#include "rules/board.h"
#include "rules/lines.h"
#include "solver/order.h"
#include "solver/shortcuts.h"

static int index_of(const ttt_board *board, ttt_cell cell) {
    return cell.row * board->columns + cell.column;
}

static bool has_shape(const ttt_prover *prover, const ttt_board *board) {
    return prover->rows == board->rows && prover->columns == board->columns &&
           prover->win == board->win;
}

static void take_shape(ttt_prover *prover, const ttt_board *board) {
    ttt_table_forget(&prover->table);
    ttt_symmetries_init(&prover->symmetries, board->rows, board->columns);
    prover->rows = board->rows;
    prover->columns = board->columns;
    prover->win = board->win;
    for (int cell = 0; cell < board->rows * board->columns; cell++)
        prover->bit_of[cell] = ttt_bit(cell);
}

/* Gives a bit to each free cell of a line within reach; false if there are too many. */
static bool number_live_cells(ttt_prover *prover, const ttt_board *board, int moves) {
    ttt_table_forget(&prover->table);
    prover->symmetries.count = 1;
    prover->rows = prover->columns = prover->win = 0;
    bool live[TTT_MAX_CELLS];
    if (ttt_find_live_cells(board, moves, live) > TTT_BITS)
        return false;
    int used = 0;
    for (int cell = 0; cell < board->rows * board->columns; cell++)
        prover->bit_of[cell] = live[cell] ? ttt_bit(used++) : 0;
    return true;
}

static void read_marks(ttt_prover *prover, const ttt_board *board) {
    prover->turn = ttt_board_turn(board);
    prover->free = 0;
    prover->sides[TTT_MOVER] = prover->sides[TTT_WAITER] = (ttt_side){0};
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            ttt_mark mark = board->cells[row][column];
            ttt_bits bit = prover->bit_of[row * board->columns + column];
            if (mark == TTT_EMPTY)
                prover->free |= bit;
            else
                prover->sides[mark == prover->turn ? TTT_MOVER : TTT_WAITER].marks |= bit;
        }
    }
}

/* Lists one player's open lines that need at most `moves` marks. */
static void read_lines(ttt_prover *prover, const ttt_board *board, ttt_mark player, int moves,
                       ttt_side *side) {
    for (ttt_line line = TTT_BEFORE_FIRST_LINE; ttt_line_next(board, &line);) {
        int progress = ttt_line_progress(board, line, player);
        ttt_open_line open = {0, board->win - progress};
        if (progress < 0 || open.need > moves)
            continue;
        for (int i = 0; i < board->win; i++)
            open.cells |= prover->bit_of[index_of(board, ttt_line_cell(line, i))];
        side->lines[side->count++] = open;
    }
}

static bool make_room(ttt_prover *prover, size_t lines) {
    if (lines == 0 || lines <= prover->room)
        return true;
    ttt_open_line *larger = realloc(prover->lines, lines * sizeof *larger);
    if (!larger)
        return false;
    prover->lines = larger;
    prover->room = lines;
    return true;
}

/* The stack holds the lines of each position on a path: the board, the position asked about (twice
 * if a move leads to it) and one for each free cell. No position has more lines than the board. */
static bool list_lines(ttt_prover *prover, const ttt_board *board, int moves) {
    ttt_side *mover = &prover->sides[TTT_MOVER];
    ttt_side *waiter = &prover->sides[TTT_WAITER];
    int most_lines = TTT_PLAYERS * TTT_DIRECTIONS * board->rows * board->columns;
    if (!make_room(prover, (size_t)most_lines))
        return false;
    mover->lines = prover->lines;
    read_lines(prover, board, prover->turn, moves, mover);
    waiter->lines = prover->lines + mover->count;
    read_lines(prover, board, ttt_opponent(prover->turn), moves, waiter);
    int positions = ttt_count(prover->free) + 3;
    if (!make_room(prover, (size_t)positions * (size_t)(mover->count + waiter->count)))
        return false;
    mover->lines = prover->lines;
    waiter->lines = prover->lines + mover->count;
    return true;
}

ttt_code ttt_prover_load(ttt_prover *prover, const ttt_board *board, int moves, ttt_budget *budget,
                         bool *fits, ttt_error *error) {
    bool small = board->rows * board->columns <= TTT_BITS;
    if (small && !has_shape(prover, board))
        take_shape(prover, board);
    *fits = small || number_live_cells(prover, board, moves);
    if (!*fits)
        return TTT_OK;
    read_marks(prover, board);
    bool listed = list_lines(prover, board, small ? TTT_FOREVER : moves);
    size_t memory = budget->limits.memory;
    size_t taken = sizeof *prover + prover->room * sizeof *prover->lines;
    if (!listed || !ttt_table_reserve(&prover->table, memory > taken ? memory - taken : 0, budget))
        return ttt_fail(error, TTT_ERROR_MEMORY, "out of memory");
    return TTT_OK;
}

void ttt_prover_release(ttt_prover *prover, ttt_budget *budget) {
    ttt_table_release(&prover->table, budget);
    free(prover->lines);
    prover->lines = NULL;
    prover->room = 0;
}

/* The loaded board as a position. */
static void start(const ttt_prover *prover, ttt_player_index attacker, int moves,
                  ttt_position *position) {
    const ttt_side *waiter = &prover->sides[TTT_WAITER];
    ttt_position board = {
        .attacker = prover->sides[attacker],
        .defender = prover->sides[attacker == TTT_MOVER ? TTT_WAITER : TTT_MOVER],
        .free = prover->free,
        .moves_left = moves,
        .attacker_moves = attacker == TTT_MOVER,
        .horizon = (prover->shortcuts & TTT_USE_HORIZON) != 0,
    };
    ttt_position_start(&board, waiter->lines + waiter->count, position);
}

ttt_finding ttt_prover_ask(ttt_prover *prover, const ttt_question *question, ttt_budget *budget,
                           ttt_bits *move) {
    bool mover_attacks = question->attacker == TTT_MOVER;
    ttt_search search = {
        .table = &prover->table,
        .symmetries = &prover->symmetries,
        .budget = budget,
        .shortcuts = prover->shortcuts,
        .x_attacks = mover_attacks == (prover->turn == TTT_X),
        .last_node = budget->nodes + question->effort,
    };
    bool spends_one = question->after_move && mover_attacks && question->moves != TTT_FOREVER;
    ttt_position position;
    start(prover, question->attacker, question->moves + spends_one, &position);
    if (!question->after_move)
        return ttt_search_run(&search, &position, move);
    ttt_position next;
    ttt_position_play(&position, question->move, &next);
    return ttt_search_run(&search, &next, move);
}

ttt_bits ttt_prover_wins(const ttt_prover *prover) {
    ttt_position position;
    start(prover, TTT_MOVER, 1, &position);
    return position.attacker.wins;
}

ttt_bits ttt_prover_natural_move(const ttt_prover *prover) {
    ttt_position position;
    start(prover, TTT_WAITER, TTT_FOREVER, &position);
    ttt_order order;
    ttt_order_moves(&position, &order);
    return position.free ? ttt_order_pick(&order, position.free) : 0;
}

ttt_cell ttt_prover_cell(const ttt_prover *prover, const ttt_board *board, ttt_bits bit) {
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            if (board->cells[row][column] == TTT_EMPTY &&
                (!bit || prover->bit_of[row * board->columns + column] == bit))
                return (ttt_cell){row, column};
    return (ttt_cell){-1, -1};
}
