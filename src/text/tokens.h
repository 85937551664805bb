/* Splits a line of moves into numbers and players' names, whatever punctuation is around them.
 * The prompt and move files both read through this. */
#ifndef TTT_TEXT_TOKENS_H
#define TTT_TEXT_TOKENS_H

#include <ttt/board.h>

#include "text/words.h"

/* Longer numbers are read as this, which is off every board. */
enum { TTT_HUGE_NUMBER = 999999999 };

typedef struct {
    enum {
        TTT_TOKEN_END,
        TTT_TOKEN_NUMBER,
        TTT_TOKEN_CELL,    /* "b2": its `number` is 2, and so is its `letter` */
        TTT_TOKEN_ORDINAL, /* the "1." of "1. b2 a1" */
        TTT_TOKEN_PLAYER,
        TTT_TOKEN_QUIT,
        TTT_TOKEN_OTHER
    } kind;
    int number;
    int letter;      /* a is 1 */
    bool two_digits; /* like "12", which may be a row and a column run together */
    ttt_mark player;
} ttt_token;

/* Takes the next token off `rest`. A comment counts as the end. If cells are `lettered`, there are
 * cells and ordinals in place of numbers: "o12" is then a cell, and otherwise O's move 12. */
ttt_token ttt_token_next(ttt_span *rest, bool lettered);

#endif
