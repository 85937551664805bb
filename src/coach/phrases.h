/* The parts that the coach's sentences share. On 3x3 they name places as people do, and add
 * the numbers only of a cell that someone may want to type. */
#ifndef TTT_COACH_PHRASES_H
#define TTT_COACH_PHRASES_H

#include "base/writer.h"
#include "coach/facts.h"
#include "text/move.h"

/* A sentence about the move of the player whose turn it is on `board`. */
typedef struct {
    ttt_writer out;
    const ttt_board *board;
    ttt_numbering numbering;
    char me, foe; /* 'X' and 'O' */
} ttt_sentence;

/* Its text lasts to the end of the statement. */
typedef struct {
    char text[32 + TTT_CELL_TEXT_SIZE];
} ttt_phrase;

ttt_sentence ttt_sentence_on(const ttt_board *board, ttt_numbering numbering, char *text,
                             size_t size);

/* "in the centre", "on the top edge" or "at 7 8" */
ttt_phrase ttt_at(const ttt_sentence *sentence, ttt_cell cell);

/* "1 1 (the centre)" or "7 8" */
ttt_phrase ttt_to_type(const ttt_sentence *sentence, ttt_cell cell);

/* "the top row" or "the row from 7 4 to 7 8" */
void ttt_say_line(ttt_sentence *sentence, ttt_line line);

/* As ttt_at, or "there" if the fork is on the very cell played. */
void ttt_say_fork_place(ttt_sentence *sentence, const ttt_facts *facts);

/* "two threats at once, at 1 0 and at 2 1" */
void ttt_say_two_threats(ttt_sentence *sentence, const ttt_facts *facts);

/* "7 8 or 8 8", "the centre (1 1)" or "an edge (0 1, 1 0, 1 2 or 2 1)"; of a long list, only the
 * start. */
void ttt_say_choice(ttt_sentence *sentence, const ttt_cell *cells, int count);

#endif
