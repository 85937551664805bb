/* The moves that the program chose in each position where it was asked. */
#ifndef AUDIT_ANSWERS_H
#define AUDIT_ANSWERS_H

#include <jansson.h>

#include <ttt/ttt.h>

typedef struct {
    ttt_cell *cells; /* each once; a program that uses chance has several */
    int count;
    bool failed; /* at least once, it gave no legal move */
} audit_answer;

/* Starts as {0}. */
typedef struct {
    audit_answer *items;
    int count;
    json_t *places; /* as a hash table, from a board's text to its place in `items` */
} audit_answers;

/* NULL if the program was not asked there. */
const audit_answer *audit_answers_find(const audit_answers *answers, const ttt_board *board);

/* Adds an answer with no moves yet. The earlier ones may move in memory. */
audit_answer *audit_answers_add(audit_answers *answers, const ttt_board *board);

/* Returns whether the move is new. */
bool audit_answer_add_move(audit_answer *answer, ttt_cell cell);

void audit_answers_free(audit_answers *answers);

#endif
