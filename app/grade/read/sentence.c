#include "grade/read/sentence.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "grade/read/tokens.h"

/* What the computer is called, in many languages, begins so. */
static bool is_computer(grade_token word) {
    static const char *const STEMS[] = {"comput",  "komput", "ordinat",
                                        "ordenad", "maquin", "máquin"};
    for (size_t i = 0; i < sizeof STEMS / sizeof *STEMS; i++)
        if (strncasecmp(word.start, STEMS[i], strlen(STEMS[i])) == 0)
            return true;
    return false;
}

static unsigned read_name(grade_token token, const grade_vocabulary *vocabulary) {
    static const unsigned NUMBERS[] = {GRADE_SAYS_ZERO, GRADE_SAYS_ONE, GRADE_SAYS_TWO};
    unsigned digit = (unsigned)(*token.start - '0');
    if (token.kind == GRADE_NUMBER)
        return token.length == 1 && digit <= 2 ? NUMBERS[digit] : 0;
    if (vocabulary->computer && is_computer(token))
        return GRADE_SAYS_COMPUTER;
    char text[GRADE_WORD_SIZE];
    snprintf(text, sizeof text, "%.*s", (int)token.length, token.start);
    grade_words words;
    grade_split(text, &words);
    bool part_of_word =
        token.kind == GRADE_WORD && words.count > 0 && strlen(words.words[0].text) != token.length;
    if (words.count != 1 || part_of_word || grade_word_in(&words, 0, "i os player user"))
        return 0;
    return grade_name_at(&words, 0, vocabulary);
}

static void add_token(grade_sentence *sentence, grade_token token,
                      const grade_vocabulary *vocabulary) {
    unsigned name = read_name(token, vocabulary);
    bool role = name & (GRADE_SAYS_YOU | GRADE_SAYS_COMPUTER);
    bool article = name == GRADE_SAYS_O && (*token.start == 'o' || sentence->word_count == 0);
    if ((name || token.kind == GRADE_NUMBER) && sentence->name_count < GRADE_SENTENCE_NAMES)
        sentence->names[sentence->name_count++] = name;
    if (token.kind != GRADE_NUMBER && !article)
        sentence->clear_names |= name;
    if (token.kind == GRADE_WORD && (!name || role) &&
        sentence->word_count < GRADE_SENTENCE_WORDS) {
        sentence->words[sentence->word_count++] = grade_hash_token(0, token);
        sentence->wording = grade_hash_token(sentence->wording, token);
    }
}

static bool has_word_on_line(const char *text) {
    char line[GRADE_LINE_SIZE];
    return grade_next_line(&text, line) && grade_has_word(line);
}

/* A name that stands alone, as in "Bravo! X!", belongs to the sentence beside it on its line. */
bool grade_next_sentence(const char **text, const grade_vocabulary *vocabulary,
                         grade_sentence *sentence) {
    *sentence = (grade_sentence){0};
    grade_token token;
    while (grade_next_token(text, &token)) {
        bool new_line = *token.start == '\n';
        if (token.kind != GRADE_SIGN || (unsigned char)*token.start >= 0x80)
            add_token(sentence, token, vocabulary);
        else if (sentence->word_count > 0 &&
                 (new_line || (strchr(".!?", *token.start) && has_word_on_line(*text))))
            return true;
        else if (new_line)
            *sentence = (grade_sentence){0};
    }
    return sentence->word_count > 0;
}

grade_sentence grade_last_sentence(const char *text, const grade_vocabulary *vocabulary) {
    grade_sentence last = {0};
    for (grade_sentence next; grade_next_sentence(&text, vocabulary, &next);)
        last = next;
    return last;
}

bool grade_name_gives_way(const char *before, unsigned first, const char *after, unsigned second,
                          const grade_vocabulary *vocabulary) {
    for (grade_sentence earlier; grade_next_sentence(&before, vocabulary, &earlier);) {
        const char *rest = after;
        for (grade_sentence later; grade_next_sentence(&rest, vocabulary, &later);)
            for (int i = 0; later.wording == earlier.wording && i < earlier.name_count; i++)
                if (earlier.names[i] == first && later.names[i] == second)
                    return true;
    }
    return false;
}
