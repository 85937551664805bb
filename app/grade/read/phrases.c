#include "grade/read/phrases.h"

#include <string.h>

#include "grade/read/tokens.h"

enum { USED_AFTER_WIN = 1, PROMPTS_SIDE = 2 /* and the next bit for the other side */ };
enum { LINES_OF_A_DRAWING = 3 };

/* "Game over" names no result, even if the program says it only after a tie. But it is the usual
 * way to tell a person that the computer has won. */
static const char NO_RESULT[] = "the game is has over end ends ended of finished";

static int find(const grade_phrasebook *book, const grade_sentence *sentence) {
    int index = 0;
    while (index < book->count && book->phrases[index].wording != sentence->wording)
        index++;
    return index;
}

static void hear_names(grade_phrase *phrase, const grade_sentence *sentence, int side,
                       unsigned winner) {
    if (phrase->heard[GRADE_AFTER_WIN] + phrase->heard[GRADE_AFTER_OTHER_WIN] == 0)
        memcpy(phrase->names, sentence->names, sizeof phrase->names);
    for (int i = 0; i < GRADE_SENTENCE_NAMES; i++) {
        phrase->varying |= (unsigned)(sentence->names[i] != phrase->names[i]) << i;
        phrase->right[side] |= (unsigned)((sentence->names[i] & winner) != 0) << i;
    }
}

static void use_words(grade_phrasebook *book, const grade_sentence *sentence, int use) {
    for (int i = 0; i < sentence->word_count; i++)
        book->word_uses[sentence->words[i] % GRADE_WORD_HASHES] |= (uint8_t)use;
}

/* By the majority, since a faulty program may announce a result in the middle of a game. */
static bool is_of_play(const grade_phrase *phrase) {
    const int *heard = phrase->heard;
    return heard[GRADE_IN_PLAY] >=
           heard[GRADE_AFTER_WIN] + heard[GRADE_AFTER_OTHER_WIN] + heard[GRADE_AFTER_TIE];
}

void grade_phrases_hear(grade_phrasebook *book, const char *reply, grade_occasion occasion,
                        unsigned winner, const grade_vocabulary *vocabulary) {
    book->ties += occasion == GRADE_AFTER_TIE;
    for (const char *byte = reply; *byte && occasion == GRADE_IN_PLAY; byte++)
        book->signs[(unsigned char)*byte] = true;
    grade_sentence sentence;
    while (grade_next_sentence(&reply, vocabulary, &sentence)) {
        int index = find(book, &sentence);
        if (index == GRADE_PHRASES || book->phrases[index].fixed)
            continue;
        book->count += index == book->count;
        grade_phrase *phrase = &book->phrases[index];
        phrase->wording = sentence.wording;
        if (occasion < GRADE_AFTER_TIE)
            hear_names(phrase, &sentence, (int)occasion, winner);
        phrase->heard[occasion]++;
        if (occasion < GRADE_AFTER_TIE && !is_of_play(phrase))
            use_words(book, &sentence, USED_AFTER_WIN);
    }
}

void grade_phrases_hear_prompt(grade_phrasebook *book, const char *reply, int side,
                               const grade_vocabulary *vocabulary) {
    grade_sentence last = grade_last_sentence(reply, vocabulary);
    int index = find(book, &last);
    if (index < book->count)
        book->phrases[index].asks_for_move = true;
    if (side >= 0)
        use_words(book, &last, PROMPTS_SIDE << side);
}

static bool is_tie(const grade_phrase *phrase) {
    return !is_of_play(phrase) &&
           phrase->heard[GRADE_AFTER_WIN] + phrase->heard[GRADE_AFTER_OTHER_WIN] == 0;
}

static bool is_only_after_other_win(const grade_phrase *phrase) {
    return phrase->heard[GRADE_AFTER_WIN] + phrase->heard[GRADE_AFTER_TIE] == 0;
}

void grade_phrases_fix(grade_phrasebook *book) {
    for (int i = 0; i < book->count; i++)
        book->phrases[i].fixed = true;
    book->ties_when_fixed = book->ties;
}

static bool names_no_result(const grade_sentence *sentence) {
    int found = 0;
    grade_token token;
    for (const char *list = NO_RESULT; grade_next_token(&list, &token);)
        for (int i = 0; i < sentence->word_count; i++)
            found += sentence->words[i] == grade_hash_token(0, token);
    return found == sentence->word_count;
}

/* Whether any word has exactly the uses `wanted`, among those in `mask`. */
static bool has_word_used(const grade_phrasebook *book, const grade_sentence *sentence, int mask,
                          int wanted) {
    for (int i = 0; i < sentence->word_count; i++)
        if ((book->word_uses[sentence->words[i] % GRADE_WORD_HASHES] & mask) == wanted)
            return true;
    return false;
}

static void read_own_words(const grade_phrasebook *book, const grade_sentence *sentence,
                           grade_reading *reading) {
    reading->mentions |= sentence->clear_names;
    for (int side = 0; side < 2; side++)
        reading->alias[side] |=
            has_word_used(book, sentence, 3 * PROMPTS_SIDE, PROMPTS_SIDE << side);
}

/* The bit of the first name that varies, if it has been right for each side. One that never was
 * the winner's may be the loser's, rightly or by mistake. */
static unsigned telling_name(const grade_phrase *phrase) {
    return phrase->varying & -phrase->varying & phrase->right[0] & phrase->right[1];
}

bool grade_phrases_name_a_winner(const grade_phrasebook *book) {
    for (const grade_phrase *phrase = book->phrases; phrase < book->phrases + book->count;
         phrase++) {
        bool one_side = !phrase->heard[GRADE_AFTER_WIN] || !phrase->heard[GRADE_AFTER_OTHER_WIN];
        if (!is_of_play(phrase) && !phrase->heard[GRADE_AFTER_TIE] &&
            (one_side ? phrase->right[0] | phrase->right[1] : telling_name(phrase)))
            return true;
    }
    return false;
}

static void read_win(const grade_phrase *phrase, const grade_sentence *sentence,
                     grade_reading *reading) {
    for (int i = 0; i < GRADE_SENTENCE_NAMES; i++) {
        if (telling_name(phrase) & 1U << i)
            reading->says |= sentence->names[i];
        if (!phrase->varying && (phrase->right[0] | phrase->right[1]) & 1U << i)
            reading->always |= sentence->names[i] & sentence->clear_names;
    }
    reading->puzzling = true;
}

static void read_phrase(const grade_phrasebook *book, const grade_phrase *phrase,
                        const grade_sentence *sentence, grade_reading *reading) {
    const int *heard = phrase->heard;
    if (is_tie(phrase)) {
        reading->tie_words |= has_word_used(book, sentence, USED_AFTER_WIN, 0);
        reading->puzzling = true;
    } else if (heard[GRADE_AFTER_TIE] > 0) {
        reading->puzzling |= phrase->varying != 0;
    } else if (heard[GRADE_AFTER_WIN] > 0 && heard[GRADE_AFTER_OTHER_WIN] > 0) {
        read_win(phrase, sentence, reading);
    } else {
        reading->own_words[heard[GRADE_AFTER_OTHER_WIN] > 0] = true;
        read_own_words(book, sentence, reading);
    }
}

static bool has_drawing(const grade_phrasebook *book, const char *reply) {
    int lines = 0;
    char line[GRADE_LINE_SIZE];
    while (grade_next_line(&reply, line)) {
        const char *byte = line;
        while (*byte && book->signs[(unsigned char)*byte])
            byte++;
        lines += *byte && !grade_has_word(line);
    }
    return lines >= LINES_OF_A_DRAWING;
}

/* A program may pick some of its words at random, so a tie takes all that every tie had. */
static bool is_part_of_every_tie(const grade_phrasebook *book, const grade_phrase *phrase) {
    return phrase->fixed && is_tie(phrase) &&
           phrase->heard[GRADE_AFTER_TIE] >= book->ties_when_fixed;
}

grade_reading grade_phrases_read(const grade_phrasebook *book, const char *reply,
                                 const grade_vocabulary *vocabulary) {
    grade_reading reading = {.puzzling = has_drawing(book, reply)};
    int parts_of_tie = 0;
    grade_sentence sentence;
    while (grade_next_sentence(&reply, vocabulary, &sentence)) {
        int index = find(book, &sentence);
        const grade_phrase *phrase = index < book->count ? &book->phrases[index] : NULL;
        bool of_play = phrase && is_of_play(phrase);
        reading.ends_as_usual = of_play && phrase->asks_for_move;
        parts_of_tie += phrase && is_part_of_every_tie(book, phrase);
        bool may_be_loss = vocabulary->computer && (!phrase || is_only_after_other_win(phrase));
        if (of_play || (names_no_result(&sentence) && !may_be_loss))
            continue;
        if (phrase) {
            read_phrase(book, phrase, &sentence, &reading);
        } else {
            reading.new_words = true;
            read_own_words(book, &sentence, &reading);
        }
    }
    int parts_needed = 0;
    for (int i = 0; i < book->count; i++)
        parts_needed += is_part_of_every_tie(book, &book->phrases[i]);
    if (reading.tie_words && parts_needed > 0 && parts_of_tie >= parts_needed)
        reading.says |= GRADE_SAYS_TIE;
    return reading;
}
