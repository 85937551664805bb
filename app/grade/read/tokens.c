#include "grade/read/tokens.h"

#include <ctype.h>
#include <string.h>

/* First bytes in UTF-8. Between the symbols and the full-width forms lie the scripts that put no
 * spaces between words, such as Chinese. */
enum { LATIN_SIGNS = 0xc2, SYMBOLS = 0xe2, FULL_WIDTH = 0xef };

typedef enum { SIGN, DIGIT, LETTER, IDEOGRAPH } character_class;

static character_class classify(const char *character) {
    unsigned char byte = (unsigned char)*character;
    if (byte < 0x80)
        return isalpha(byte) ? LETTER : (isdigit(byte) ? DIGIT : SIGN);
    if (byte == LATIN_SIGNS || byte == SYMBOLS || byte >= FULL_WIDTH ||
        strncmp(character, "〇", strlen("〇") - 1) == 0) /* among East Asian punctuation */
        return SIGN;
    bool alone = ((unsigned char)character[1] & 0xc0) != 0x80;
    return byte < SYMBOLS || alone ? LETTER : IDEOGRAPH;
}

static const char *skip_character(const char *text) {
    bool ascii = (unsigned char)*text++ < 0x80;
    while (!ascii && ((unsigned char)*text & 0xc0) == 0x80)
        text++;
    return text;
}

bool grade_next_token(const char **text, grade_token *token) {
    const char *start = *text + strspn(*text, " \t");
    if (*start == '\0')
        return false;
    character_class kind = classify(start);
    int characters = 1;
    for (*text = skip_character(start); kind != SIGN && classify(*text) == kind; characters++)
        *text = skip_character(*text);
    *token =
        (grade_token){kind == DIGIT ? GRADE_NUMBER : GRADE_SIGN, start, (size_t)(*text - start)};
    if (kind == LETTER || kind == IDEOGRAPH) {
        bool word = kind == IDEOGRAPH || (characters > 1 && strspn(start, "XOxo") < token->length);
        token->kind = word ? GRADE_WORD : GRADE_LETTERS;
    }
    return true;
}

/* FNV-1a. */
uint32_t grade_hash_token(uint32_t hash, grade_token token) {
    hash ^= 2166136261U;
    for (size_t i = 0; i < token.length; i++)
        hash = (hash ^ (uint32_t)tolower((unsigned char)token.start[i])) * 16777619U;
    return hash;
}

size_t grade_before_words(const char *text) {
    grade_token token;
    for (const char *rest = text; grade_next_token(&rest, &token);)
        if (token.kind == GRADE_WORD)
            return (size_t)(token.start - text);
    return strlen(text);
}

bool grade_has_word(const char *text) {
    return text[grade_before_words(text)] != '\0';
}
