#include "grade/lexicon.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

enum { FIRST_OF_SYMBOL = 0xe2, FIRST_OF_EMOJI = 0xf0 }; /* bytes in UTF-8 */

static bool is_letter(unsigned char byte) {
    return isalpha(byte) || (byte >= 0x80 && byte != FIRST_OF_SYMBOL && byte != FIRST_OF_EMOJI);
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The hash (FNV-1a) of the next word, in any case, or -1 at the end of the text. */
static int next_word(const char **text) {
    while (**text) {
        const char *start = *text;
        uint32_t hash = 2166136261U;
        for (; is_letter((unsigned char)**text); ++*text)
            hash = (hash ^ (uint32_t)tolower((unsigned char)**text)) * 16777619U;
        if (*text > start + strspn(start, "XOxo"))
            return (int)(hash % GRADE_LEXICON_SIZE);
        if (*text == start)
            for (++*text; continues_character(**text);)
                ++*text;
    }
    return -1;
}

void grade_lexicon_add(grade_lexicon *lexicon, const char *text) {
    for (int word = next_word(&text); word >= 0; word = next_word(&text))
        lexicon->known[word] = true;
}

bool grade_lexicon_lacks(const grade_lexicon *lexicon, const char *text) {
    for (int word = next_word(&text); word >= 0; word = next_word(&text))
        if (!lexicon->known[word])
            return true;
    return false;
}
