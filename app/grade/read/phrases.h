/* Learns which of a program's sentences announce results, in any language, from when it says them.
 * No I/O.
 *
 *   heard during play                    means nothing
 *   heard after wins and after ties      means nothing: "Otra partida?"
 *   heard after ties alone               a tie
 *   heard after both sides' wins         the name in which the two differ: "Gana X", "Gana O"
 *   heard after one side's wins alone    that side's own words: "Perdiste"
 */
#ifndef GRADE_PHRASES_H
#define GRADE_PHRASES_H

#include "grade/read/sentence.h"

enum { GRADE_PHRASES = 1024, GRADE_WORD_HASHES = 1 << 16 };

/* The two sides are X and O, or else the person and the computer. */
typedef enum {
    GRADE_AFTER_WIN,
    GRADE_AFTER_OTHER_WIN,
    GRADE_AFTER_TIE,
    GRADE_IN_PLAY,
    GRADE_OCCASIONS
} grade_occasion;

typedef struct {
    uint32_t wording;
    int heard[GRADE_OCCASIONS];
    bool asks_for_move;
    bool fixed;                           /* it is heard no more, so a fault cannot change it */
    unsigned names[GRADE_SENTENCE_NAMES]; /* after the first win */
    unsigned varying;                     /* a bit for each of those that was another since */
    unsigned right[2];                    /* and for each that has named that side when it won */
} grade_phrase;

/* Zero when empty. */
typedef struct {
    grade_phrase phrases[GRADE_PHRASES];
    int count;
    int ties, ties_when_fixed;
    uint8_t word_uses[GRADE_WORD_HASHES];
    bool signs[UINT8_MAX + 1]; /* the bytes printed during play */
} grade_phrasebook;

typedef struct {
    unsigned says;      /* GRADE_SAYS_ bits */
    unsigned always;    /* a name that is given to either side's win */
    bool own_words[2];  /* of each side */
    unsigned mentions;  /* the names in those */
    bool alias[2];      /* they have a word that only that side's prompts have */
    bool tie_words;     /* some that only ties have, even if too few to say so */
    bool puzzling;      /* words or a drawing that may announce a result in some other way */
    bool new_words;     /* never heard before */
    bool ends_as_usual; /* the last sentence asks for a move */
} grade_reading;

/* Takes note of a reply. After a win, `winner` holds the GRADE_SAYS_ bits of its names. */
void grade_phrases_hear(grade_phrasebook *book, const char *reply, grade_occasion occasion,
                        unsigned winner, const grade_vocabulary *vocabulary);

/* Takes note that the last sentence of a reply asks for a move: of `side` 0 or 1, or -1 if that
 * tells nothing. */
void grade_phrases_hear_prompt(grade_phrasebook *book, const char *reply, int side,
                               const grade_vocabulary *vocabulary);

/* Fixes the meaning of all that has been heard. */
void grade_phrases_fix(grade_phrasebook *book);

/* Whether any words that are used only after wins have named the winner. */
bool grade_phrases_name_a_winner(const grade_phrasebook *book);

grade_reading grade_phrases_read(const grade_phrasebook *book, const char *reply,
                                 const grade_vocabulary *vocabulary);

#endif
