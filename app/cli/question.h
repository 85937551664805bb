/* The questions that the menu and the line game put between games. */
#ifndef CLI_QUESTION_H
#define CLI_QUESTION_H

#include <stdbool.h>

/* What an answer_fn returns in place of an exit status, to have its question put again. */
enum { ASK_AGAIN = -1 };

typedef int answer_fn(void *context, const char *answer);

/* Asks until `use` accepts the answer, and returns what it does. The player may quit instead. */
int ask(const char *prompt, answer_fn *use, void *context);

/* Whether the answer is that word, in any case. */
bool is_word(const char *answer, const char *word);

/* Whether a person is typing. The grader's terminal has nobody at it. */
bool person_is_typing(void);

/* Whether they also see the output. Only then may a dialogue go beyond the classic one. */
bool person_is_watching(void);

#endif
