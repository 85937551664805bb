/* A program's output as plain text, lines and words. No I/O. */
#ifndef GRADE_WORDS_H
#define GRADE_WORDS_H

#include <stdbool.h>
#include <stddef.h>

enum { GRADE_LINE_SIZE = 512, GRADE_WORD_SIZE = 24, GRADE_MAX_WORDS = 64 };

/* A line's words, in lower case and without a final 's. Letters and digits make separate words,
 * and punctuation parts the clauses. */
typedef struct {
    struct {
        char text[GRADE_WORD_SIZE];
        int clause;
    } words[GRADE_MAX_WORDS];
    int count;
} grade_words;

/* Takes colours, cursor movements, titles, carriage returns and null bytes out of `length` bytes,
 * in place, and ends them with a null byte, for which there must be room. */
void grade_make_plain(char *bytes, size_t length);

/* Copies the line at `*text`, cut to fit, and moves on to the next. False at the end. */
bool grade_next_line(const char **text, char line[GRADE_LINE_SIZE]);

/* Turns a line into ASCII: drawn borders and marks become their likes, and the rest dots. */
void grade_make_ascii(char *line);

void grade_split(const char *line, grade_words *words);

/* Whether the word at `index`, which may be out of range, is in a list such as "tie draw". */
bool grade_word_in(const grade_words *words, int index, const char *list);

/* Whether any word of the line is. */
bool grade_any_word_in(const grade_words *words, const char *list);

bool grade_word_is_number(const grade_words *words, int index);

#endif
