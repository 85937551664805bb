/* The classic rules: any free cell may be played, and lines are summed to find a winner. */
#include "rules/lines.h"
#include "rules/rule_set.h"

/* The lines come before the tie, because the move that fills the board may also win. */
static ttt_status check_winner(const ttt_board *board) {
    for (ttt_line line = TTT_BEFORE_FIRST_LINE; ttt_line_next(board, &line);) {
        int sum = ttt_line_sum(board, line);
        if (sum == board->win)
            return TTT_X_WINS;
        if (sum == -board->win)
            return TTT_O_WINS;
    }
    return ttt_board_is_full(board) ? TTT_TIE : TTT_NOT_FINISHED;
}

const ttt_rule_set ttt_classic_rules = {
    .name = "classic",
    .text = "Take turns to mark a free cell. The first to complete a line wins.",
    .marks_never_hurt = true,
    .status = check_winner,
};
