/* The classic `moveAI`, which is the level `random`. */
#include <ttt/player.h>

#include "base/random.h"
#include "rules/board.h"

ttt_code ttt_move_ai(const ttt_board *board, uint64_t seed, ttt_cell *cell, ttt_error *error) {
    /* On a full board the loop would never end. */
    if (ttt_board_check_unfinished(board, error) != TTT_OK)
        return TTT_ERROR_FINISHED;

    ttt_random random = ttt_random_for(seed, board->ply);
    int row;
    int column;
    do {
        row = ttt_random_below(&random, board->rows);
        column = ttt_random_below(&random, board->columns);
    } while (ttt_board_can_play(board, (ttt_cell){row, column}, NULL) != TTT_OK);
    *cell = (ttt_cell){row, column};
    return TTT_OK;
}
