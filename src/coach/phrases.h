/* The parts that the coach's sentences share. */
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

ttt_sentence ttt_sentence_on(const ttt_board *board, ttt_numbering numbering, char *text,
                             size_t size);

ttt_name ttt_sentence_cell(const ttt_sentence *sentence, ttt_cell cell);

/* "the row from 0 0 to 0 2" */
void ttt_say_line(ttt_sentence *sentence, ttt_line line);

/* "at 0 2", or "there" if the fork is on the very cell played. */
void ttt_say_fork_place(ttt_sentence *sentence, const ttt_facts *facts);

/* "two threats at once, at 1 0 and 2 1" */
void ttt_say_two_threats(ttt_sentence *sentence, const ttt_facts *facts);

/* "1 1", "0 0 or 0 2", or "an edge (0 1, 1 0, 1 2 or 2 1)"; of a long list, only the start. */
void ttt_say_choice(ttt_sentence *sentence, const ttt_cell *cells, int count);

#endif
