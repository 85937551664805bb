#include "grade/read/words.h"

#include <ctype.h>
#include <string.h>

enum { ESCAPE = 0x1b, BELL = 7 };

static const struct {
    const char *characters;
    char ascii;
} LIKES[] = {
    {"│┃║┆┇┊┋¦｜", '|'}, {"─━═—–", '-'}, {"❌✖✗✘✕×Ｘ❎Х", 'X'}, {"⭕○◯Ｏ〇О", 'O'}, {"’‘", '\''},
};

/* The index of the last byte of the escape sequence at `start`, or `length` if it is cut short. */
static size_t sequence_end(const char *bytes, size_t start, size_t length) {
    size_t end = start + 1;
    if (end < length && bytes[end] == '[') {
        for (end++; end < length && bytes[end] >= ' ' && bytes[end] < '@';)
            end++;
    } else if (end < length && bytes[end] == '(') {
        end++;
    } else if (end < length && bytes[end] == ']') { /* such as a window's title */
        while (end < length && bytes[end] != BELL && bytes[end] != ESCAPE && bytes[end] != '\n')
            end++;
        end += end < length && bytes[end] == ESCAPE;
    }
    return end;
}

void grade_make_plain(char *bytes, size_t length) {
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        char byte = bytes[i];
        if (byte == ESCAPE && i + 1 < length && bytes[i + 1] && strchr("[(]c", bytes[i + 1])) {
            i = sequence_end(bytes, i, length);
            bool new_place = i < length && bytes[i] && strchr("Hfc", bytes[i]);
            if (new_place)
                bytes[kept++] = '\n';
        } else if (byte != '\r') {
            bytes[kept++] = (char)(byte ? byte : ' ');
        }
    }
    bytes[kept] = '\0';
}

bool grade_next_line(const char **text, char line[GRADE_LINE_SIZE]) {
    if (**text == '\0')
        return false;
    size_t length = strcspn(*text, "\n");
    size_t kept = length < GRADE_LINE_SIZE ? length : GRADE_LINE_SIZE - 1;
    memcpy(line, *text, kept);
    line[kept] = '\0';
    *text += length + ((*text)[length] == '\n');
    return true;
}

static char ascii_like(const char *character) {
    if (strcmp(character, "\xef\xb8\x8f") == 0) /* asks for the emoji form of the one before */
        return ' ';
    for (size_t i = 0; i < sizeof LIKES / sizeof *LIKES; i++)
        if (character[1] && strstr(LIKES[i].characters, character))
            return LIKES[i].ascii;
    return '.';
}

void grade_make_ascii(char *line) {
    char *kept = line;
    while (*line) {
        char character[5] = {*line++};
        bool ascii = (unsigned char)character[0] < 0x80;
        for (int i = 1; !ascii && i < 4 && ((unsigned char)*line & 0xc0) == 0x80; i++)
            character[i] = *line++;
        *kept++ = (char)(ascii ? character[0] : ascii_like(character));
    }
    *kept = '\0';
}

static bool is_letter(char character) {
    return isalpha((unsigned char)character);
}

static size_t word_length(const char *text) {
    size_t sign = text[0] == '-';
    size_t length = strspn(text + sign, "0123456789");
    if (length > 0)
        return sign + length;
    while (is_letter(text[length]) ||
           (length && text[length] == '\'' && is_letter(text[length + 1])))
        length++;
    return length;
}

static void add_word(grade_words *words, const char *text, size_t length, int clause) {
    if (length > 2 && text[length - 2] == '\'' && tolower((unsigned char)text[length - 1]) == 's')
        length -= 2;
    char *word = words->words[words->count].text;
    memset(word, 0, GRADE_WORD_SIZE);
    for (size_t i = 0; i < length && i < GRADE_WORD_SIZE - 1; i++)
        word[i] = (char)tolower((unsigned char)text[i]);
    words->words[words->count++].clause = clause;
}

void grade_split(const char *line, grade_words *words) {
    char ascii[GRADE_LINE_SIZE] = "";
    grade_next_line(&line, ascii);
    grade_make_ascii(ascii);
    words->count = 0;
    int clause = 0;
    for (const char *next = ascii; *next && words->count < GRADE_MAX_WORDS;) {
        /* The dash in "1-9" and "Player-1" is no minus sign. */
        bool dash = *next == '-' && next > ascii && !strchr(" ('\"", next[-1]);
        size_t length = dash ? 0 : word_length(next);
        if (length > 0)
            add_word(words, next, length, clause);
        else if (strchr(".,;!?|", *next))
            clause++;
        next += length > 0 ? length : 1;
    }
}

bool grade_word_in(const grade_words *words, int index, const char *list) {
    if (index < 0 || index >= words->count)
        return false;
    const char *word = words->words[index].text;
    size_t length = strlen(word);
    for (const char *found = strstr(list, word); found; found = strstr(found + 1, word))
        if ((found == list || found[-1] == ' ') && (found[length] == ' ' || found[length] == '\0'))
            return true;
    return false;
}

bool grade_any_word_in(const grade_words *words, const char *list) {
    for (int i = 0; i < words->count; i++)
        if (grade_word_in(words, i, list))
            return true;
    return false;
}

bool grade_word_is_number(const grade_words *words, int index) {
    return index >= 0 && index < words->count && !is_letter(words->words[index].text[0]);
}
