#include <stdlib.h>

#include "grade/doubt.h"
#include "grade/grader.h"
#include "grade/report.h"

static void list_lines(grade_grader *grader) {
    ttt_cell cells[TTT_MAX_SIDE];
    while (ttt_board_line(grader->board, grader->line_count, cells)) {
        ttt_cell step = {cells[1].row - cells[0].row, cells[1].column - cells[0].column};
        grader->lines[grader->line_count++] = (grade_line){cells[0], step};
    }
}

static void grade(grade_grader *grader) {
    const grade_settings *settings = grader->settings;
    grader->board = ttt_game_board(grader->game);
    grader->layout = GRADE_NO_LAYOUT;
    grader->vocabulary.computer = settings->computer;
    for (int i = 0; i < GRADE_PATTERNS; i++)
        grader->vocabulary.patterns[i] = settings->patterns[i];
    list_lines(grader);
    grade_detect(grader);
    grade_clear_doubts(grader);
    if (!grade_stopped(grader) && settings->computer)
        grade_against_computer(grader);
    if (!grade_stopped(grader) && !settings->computer)
        grade_two_players(grader);
    grade_settle_doubts(grader);
    if (!grade_stopped(grader) && settings->all)
        grade_every_ending(grader);
    grader->report->graded = !grade_stopped(grader);
}

bool grade_run(const grade_settings *settings, grade_report *report) {
    *report = (grade_report){0};
    grade_grader *grader = calloc(1, sizeof *grader);
    if (!grader)
        return false;
    grader->settings = settings;
    grader->report = report;
    grader->rows = ttt_board_rows(settings->board);
    grader->columns = ttt_board_columns(settings->board);
    grader->win = ttt_board_win(settings->board);
    grader->game = ttt_game_new(grader->rows, grader->columns, grader->win, NULL);
    if (grader->game)
        grade(grader);
    bool enough_memory = grader->game && !grader->out_of_memory;
    ttt_game_free(grader->game);
    free(grader);
    return enough_memory;
}
