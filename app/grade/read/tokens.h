/* The words, numbers and signs of a text in any language, in UTF-8 or Latin-1. No I/O. */
#ifndef GRADE_TOKENS_H
#define GRADE_TOKENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    GRADE_WORD,    /* two letters or more, and not a row of marks such as "XOX" */
    GRADE_LETTERS, /* any other run of letters */
    GRADE_NUMBER,
    GRADE_SIGN /* one character: punctuation, a drawn border, a line break */
} grade_token_kind;

typedef struct {
    grade_token_kind kind;
    const char *start;
    size_t length;
} grade_token;

/* Takes the next token, past any spaces, from `*text`. False at the end. */
bool grade_next_token(const char **text, grade_token *token);

/* Continues `hash`, which is 0 at first, with the token in lower case. */
uint32_t grade_hash_token(uint32_t hash, grade_token token);

/* The number of bytes before the first word, or all of them. */
size_t grade_before_words(const char *text);

bool grade_has_word(const char *text);

#endif
