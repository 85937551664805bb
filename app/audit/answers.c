#include "audit/answers.h"

#include <stdlib.h>

#include "common/memory.h"

const audit_answer *audit_answers_find(const audit_answers *answers, const ttt_board *board) {
    char text[TTT_TEXT_SIZE];
    ttt_board_write(board, text, sizeof text);
    const json_t *place = json_object_get(answers->places, text);
    return place ? &answers->items[json_integer_value(place)] : NULL;
}

audit_answer *audit_answers_add(audit_answers *answers, const ttt_board *board) {
    char text[TTT_TEXT_SIZE];
    ttt_board_write(board, text, sizeof text);
    if (!answers->places)
        answers->places = json_object();
    json_object_set_new(answers->places, text, json_integer(answers->count));
    answers->items = make_room(answers->items, answers->count, sizeof *answers->items);
    answers->items[answers->count] = (audit_answer){0};
    return &answers->items[answers->count++];
}

bool audit_answer_add_move(audit_answer *answer, ttt_cell cell) {
    for (int i = 0; i < answer->count; i++)
        if (answer->cells[i].row == cell.row && answer->cells[i].column == cell.column)
            return false;
    answer->cells = make_room(answer->cells, answer->count, sizeof cell);
    answer->cells[answer->count++] = cell;
    return true;
}

void audit_answers_free(audit_answers *answers) {
    for (int i = 0; i < answers->count; i++)
        free(answers->items[i].cells);
    free(answers->items);
    json_decref(answers->places);
}
