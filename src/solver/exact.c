#include "solver/exact.h"

enum { FIRST_EFFORT = 1024 };

typedef struct {
    ttt_deepening board;
    /* One for each bit, and then one for all the cells with none. */
    ttt_deepening moves[TTT_BITS + 1];
    int open[TTT_BITS + 1]; /* the indexes of those that are wanted and not done */
    int open_count;
} agenda;

static int slot_of(ttt_bits move) {
    return move ? ttt_first(move) : TTT_BITS;
}

static void list_move(agenda *work, ttt_bits move) {
    work->moves[slot_of(move)] = (ttt_deepening){.after_move = true, .move = move};
    work->open[work->open_count++] = slot_of(move);
}

static void list_moves(agenda *work, const ttt_prover *prover, const ttt_board *board,
                       ttt_bits wins) {
    for (ttt_bits rest = prover->free & ~wins; rest; rest &= rest - 1)
        list_move(work, ttt_lowest(rest));
    if (ttt_count(prover->free) < board->rows * board->columns - board->ply)
        list_move(work, 0);
}

/* The board gets as much effort as all its moves together. */
static void run_round(const ttt_job *job, agenda *work, uint64_t effort) {
    int count = work->open_count;
    ttt_deepening_advance(&work->board, job->prover, job->goal,
                          effort * (uint64_t)(count ? count : 1), job->budget);
    work->open_count = 0;
    for (int i = 0; i < count; i++) {
        ttt_deepening *move = &work->moves[work->open[i]];
        ttt_deepening_share(&work->board, move);
        ttt_deepening_advance(move, job->prover, job->goal, effort, job->budget);
        ttt_deepening_share(&work->board, move);
        if (!ttt_deepening_is_done(move, job->goal))
            work->open[work->open_count++] = work->open[i];
    }
}

static void report_moves(const agenda *work, const ttt_prover *prover, const ttt_board *board,
                         ttt_bits wins, ttt_value *moves) {
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        ttt_bits move = prover->bit_of[cell];
        if (move & wins)
            moves[cell] = (ttt_value){ttt_win_for(prover->turn), 1};
        else if (board->cells[cell / board->columns][cell % board->columns] == TTT_EMPTY)
            moves[cell] = ttt_deepening_value(&work->moves[slot_of(move)], prover->turn);
    }
}

void ttt_exact_solve(const ttt_job *job, const ttt_board *board, ttt_solution *solution,
                     ttt_value *moves) {
    ttt_prover *prover = job->prover;
    ttt_bits wins = ttt_prover_wins(prover);
    agenda work;
    work.board = (ttt_deepening){.bounds[TTT_MOVER].wins = wins != 0, .winning = ttt_lowest(wins)};
    work.open_count = 0;
    if (moves)
        list_moves(&work, prover, board, wins);
    for (uint64_t effort = FIRST_EFFORT; !job->budget->spent; effort *= 2) {
        run_round(job, &work, effort);
        if (work.open_count == 0 && ttt_deepening_is_done(&work.board, job->goal))
            break;
    }
    if (moves)
        report_moves(&work, prover, board, wins, moves);
    solution->value = ttt_deepening_value(&work.board, prover->turn);
    if (solution->value.result == TTT_RESULT_UNKNOWN)
        return;
    ttt_bits best = work.board.bounds[TTT_MOVER].wins ? work.board.winning : work.board.holding;
    solution->best = ttt_prover_cell(prover, board, best ? best : ttt_prover_natural_move(prover));
}
