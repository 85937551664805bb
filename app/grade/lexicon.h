/* The words that a program has used, in any language. No I/O. */
#ifndef GRADE_LEXICON_H
#define GRADE_LEXICON_H

#include <stdbool.h>

enum { GRADE_LEXICON_SIZE = 1 << 16 };

/* Zero when empty. It holds hashes, so now and then a new word passes for a known one. */
typedef struct {
    bool known[GRADE_LEXICON_SIZE];
} grade_lexicon;

void grade_lexicon_add(grade_lexicon *lexicon, const char *text);

/* Whether the text has a word that was never added. Marks and drawn borders are no words. */
bool grade_lexicon_lacks(const grade_lexicon *lexicon, const char *text);

#endif
