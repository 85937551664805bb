/* A board put into bits, and the questions that can then be asked about it.
 *
 * On a board of up to 64 cells each cell has its own bit, so proofs carry over from one position
 * to the next. On a larger one only the free cells of open lines get a bit. Nothing else bears on
 * the game: a mark on another free cell is a pass, and a pass is never better than a mark. */
#ifndef TTT_SOLVER_PROVER_H
#define TTT_SOLVER_PROVER_H

#include "rules/board.h"
#include "solver/search.h"

/* The players by their turn at the loaded board. */
typedef enum { TTT_MOVER, TTT_WAITER, TTT_PLAYERS } ttt_player_index;

/* All zero, but for `shortcuts`, is a prover with no board. */
typedef struct {
    unsigned shortcuts; /* of ttt_shortcut */
    ttt_table table;
    int rows, columns, win; /* the shape that the table speaks of; all 0 after a large board */
    ttt_symmetries symmetries;

    ttt_open_line *lines; /* the mover's, the waiter's, and then the search's stack */
    size_t room;          /* in `lines` */
    ttt_side sides[TTT_PLAYERS];
    ttt_bits free;
    ttt_mark turn;
    ttt_bits bit_of[TTT_MAX_CELLS]; /* by row * columns + column; no bit for a cell left out */
} ttt_prover;

typedef struct {
    bool after_move; /* about the position after the mover plays `move`, which must not win */
    ttt_bits move;
    ttt_player_index attacker;
    int moves;       /* the attacker's from that position, or TTT_FOREVER */
    uint64_t effort; /* the most nodes to spend */
} ttt_question;

/* Loads an unfinished board. A large one is loaded for questions of up to `moves` moves alone, and
 * sets `fits` to false if even that takes over 64 cells. */
ttt_code ttt_prover_load(ttt_prover *prover, const ttt_board *board, int moves, ttt_budget *budget,
                         bool *fits, ttt_error *error);

/* Frees the prover's memory; it can load a board again. `budget` is as for ttt_table_release. */
void ttt_prover_release(ttt_prover *prover, ttt_budget *budget);

/* `move` is as for ttt_search_run. */
ttt_finding ttt_prover_ask(ttt_prover *prover, const ttt_question *question, ttt_budget *budget,
                           ttt_bits *move);

/* The cells on which the mover wins at once. */
ttt_bits ttt_prover_wins(const ttt_prover *prover);

/* The move that looks best without a search, or no cell if no free cell has a bit. */
ttt_bits ttt_prover_natural_move(const ttt_prover *prover);

/* The free cell with this bit, or the first free cell for no bit. */
ttt_cell ttt_prover_cell(const ttt_prover *prover, const ttt_board *board, ttt_bits bit);

#endif
