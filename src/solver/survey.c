#include "solver/survey.h"

#include <string.h>

#include "solver/potential.h"

static void note_line(const ttt_board *board, ttt_line line, int need, int waiter_weight,
                      ttt_survey *survey) {
    for (int i = 0; i < board->win; i++) {
        ttt_cell cell = ttt_line_cell(line, i);
        int index = cell.row * board->columns + cell.column;
        if (board->cells[cell.row][cell.column] != TTT_EMPTY)
            continue;
        survey->waiter_weight[index] += waiter_weight;
        if (survey->least_need[index] == 0 || need < survey->least_need[index])
            survey->least_need[index] = (uint8_t)need;
    }
}

void ttt_survey_board(const ttt_board *board, ttt_survey *survey) {
    memset(survey, 0, sizeof *survey);
    ttt_mark mover = ttt_board_turn(board);
    for (ttt_line line = TTT_BEFORE_FIRST_LINE; ttt_line_next(board, &line);) {
        int progress = ttt_line_progress(board, line, mover);
        if (progress >= 0) {
            int need = board->win - progress;
            survey->mover_potential += ttt_line_weight(need);
            note_line(board, line, need, 0, survey);
        }
        progress = ttt_line_progress(board, line, ttt_opponent(mover));
        if (progress >= 0) {
            int need = board->win - progress;
            survey->waiter_potential += ttt_line_weight(need);
            note_line(board, line, need, ttt_line_weight(need), survey);
        }
    }
}
