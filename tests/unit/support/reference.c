#include "support/reference.h"

#include <stdlib.h>

#include "rules/board.h"
#include "rules/lines.h"

enum { MOST_LINES = TTT_DIRECTIONS * TTT_MAX_CELLS, MOST_TABLE_BITS = 22, INFINITE = 100 };

/* A score is for the player to move: 0 is a tie, and a win counts the free cells before its last
 * move, so that sooner is better. */
typedef struct {
    uint64_t marks[2];
    int8_t at_least, at_most;
    bool filled;
} memo;

/* Player 0 moves first. Each cell that was free on the board has a bit. */
typedef struct {
    uint64_t lines[2][MOST_LINES]; /* the cells that each player lacks, of each line still open */
    int line_count[2];
    uint64_t cells;
    memo *table;
    int table_bits;
    uint64_t nodes, most_nodes;
} game;

typedef struct {
    uint64_t wins; /* the cells that would complete a line */
    bool has_lines;
} outlook;

static void read_board(game *play, const ttt_board *board) {
    uint64_t bit[TTT_MAX_SIDE][TTT_MAX_SIDE] = {{0}};
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            if (board->cells[row][column] == TTT_EMPTY)
                play->cells |= bit[row][column] = play->cells + 1;
    for (ttt_line line = TTT_BEFORE_FIRST_LINE; ttt_line_next(board, &line);) {
        uint64_t lacking = 0;
        bool marked_by[2] = {false, false};
        for (int i = 0; i < board->win; i++) {
            ttt_cell cell = ttt_line_cell(line, i);
            ttt_mark mark = board->cells[cell.row][cell.column];
            lacking |= bit[cell.row][cell.column];
            if (mark != TTT_EMPTY)
                marked_by[mark != ttt_board_turn(board)] = true;
        }
        for (int player = 0; player < 2; player++)
            if (!marked_by[!player])
                play->lines[player][play->line_count[player]++] = lacking;
    }
}

/* Also adds to the `appeal` of cells on short lines. */
static outlook look(const game *play, const uint64_t marks[2], int player, int appeal[64]) {
    outlook seen = {0, false};
    for (int i = 0; i < play->line_count[player]; i++) {
        uint64_t lacking = play->lines[player][i] & ~marks[player];
        if (lacking & marks[!player])
            continue;
        int count = __builtin_popcountll(lacking);
        seen.has_lines = true;
        seen.wins |= count == 1 ? lacking : 0;
        for (; lacking; lacking &= lacking - 1)
            appeal[__builtin_ctzll(lacking)] += 1 << (TTT_MAX_SIDE - count);
    }
    return seen;
}

static uint64_t most_appealing(uint64_t moves, const int appeal[64]) {
    int best = __builtin_ctzll(moves);
    for (; moves; moves &= moves - 1)
        if (appeal[__builtin_ctzll(moves)] > appeal[best])
            best = __builtin_ctzll(moves);
    return (uint64_t)1 << best;
}

static memo *memo_for(const game *play, const uint64_t marks[2]) {
    uint64_t code = (marks[0] * 0xD1342543DE82EF95U + marks[1]) * 0xAF251AF3B0F025B5U;
    memo *slot = &play->table[code >> (64 - play->table_bits)];
    if (!slot->filled || slot->marks[0] != marks[0] || slot->marks[1] != marks[1])
        *slot = (memo){{marks[0], marks[1]}, -INFINITE, INFINITE, true};
    return slot;
}

/* Whether the player to move scores at least `target`: alpha-beta with the narrowest window. */
static bool reaches(game *play, const uint64_t marks[2], int player, int target) {
    uint64_t free_cells = play->cells & ~(marks[0] | marks[1]);
    int left = __builtin_popcountll(free_cells);
    int appeal[64] = {0};
    outlook own = look(play, marks, player, appeal);
    outlook other = look(play, marks, !player, appeal);
    if (++play->nodes > play->most_nodes || own.wins)
        return left >= target;
    if (target > (own.has_lines && left > 2 ? left - 2 : 0))
        return false;
    if (target <= (other.has_lines && left > 1 ? 1 - left : 0))
        return true;
    const memo *known = memo_for(play, marks);
    if (known->at_least >= target || known->at_most < target)
        return known->at_least >= target;

    bool reached = false;
    for (uint64_t moves = other.wins ? other.wins : free_cells; moves && !reached;) {
        uint64_t move = most_appealing(moves, appeal);
        uint64_t after[2] = {marks[0], marks[1]};
        after[player] |= move;
        moves ^= move;
        reached = !reaches(play, after, !player, 1 - target);
    }
    if (reached)
        memo_for(play, marks)->at_least = (int8_t)target;
    else
        memo_for(play, marks)->at_most = (int8_t)(target - 1);
    return reached;
}

/* Finds who wins, and then tries each number of plies from the fewest. */
static ttt_value evaluate(game *play, ttt_mark turn) {
    const uint64_t none[2] = {0, 0};
    int left = __builtin_popcountll(play->cells);
    bool wins = reaches(play, none, 0, 1);
    if (!wins && reaches(play, none, 0, 0))
        return (ttt_value){TTT_RESULT_TIE, -1};
    int plies = wins ? 1 : 2;
    while (plies < left && reaches(play, none, 0, wins ? left + 1 - plies : plies - left) != wins)
        plies += 2;
    return (ttt_value){wins == (turn == TTT_X) ? TTT_RESULT_X : TTT_RESULT_O, plies};
}

ttt_solution reference_solve(const ttt_board *board, uint64_t most_nodes) {
    ttt_solution solution = {{TTT_RESULT_UNKNOWN, -1}, {-1, -1}, 0};
    if (board->status == TTT_TIE)
        solution.value.result = TTT_RESULT_TIE;
    else if (board->status != TTT_NOT_FINISHED)
        solution.value = (ttt_value){board->status == TTT_X_WINS ? TTT_RESULT_X : TTT_RESULT_O, 0};
    if (board->status != TTT_NOT_FINISHED)
        return solution;

    game play;
    play.line_count[0] = play.line_count[1] = 0;
    play.cells = play.nodes = 0;
    play.most_nodes = most_nodes;
    read_board(&play, board);
    int left = __builtin_popcountll(play.cells);
    play.table_bits = left < MOST_TABLE_BITS ? left : MOST_TABLE_BITS;
    while (play.table_bits > 1 && (uint64_t)1 << play.table_bits > most_nodes)
        play.table_bits--;
    play.table = calloc((size_t)1 << play.table_bits, sizeof(memo));
    if (!play.table)
        return solution;
    ttt_value value = evaluate(&play, ttt_board_turn(board));
    free(play.table);
    if (play.nodes <= most_nodes)
        solution.value = value;
    solution.nodes = play.nodes;
    return solution;
}
