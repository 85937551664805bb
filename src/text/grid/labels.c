#include "text/grid/labels.h"

#include <stdlib.h>

enum { NO_LABEL = -100, LETTER_A = 1000 };

static bool is_word_character(char character) {
    return ttt_is_letter(character) || ttt_is_digit(character);
}

/* Labels that follow one another have values that do. */
static int value_of(ttt_span word) {
    size_t length = ttt_span_length(word);
    if (length == 1 && ttt_is_letter(*word.start))
        return LETTER_A + ttt_lower(*word.start) - 'a';
    if (length == 0 || length > 2 || !ttt_is_digit(word.start[0]) || !ttt_is_digit(word.end[-1]))
        return NO_LABEL;
    return (length == 2 ? 10 * (word.start[0] - '0') : 0) + word.end[-1] - '0';
}

static bool is_first(int value) {
    return value == 0 || value == 1 || value == LETTER_A;
}

static void skip_all(ttt_span *rest, const char *set) {
    while (!ttt_span_is_empty(*rest) && ttt_is_one_of(*rest->start, set))
        rest->start++;
}

static bool skip_one(ttt_span *rest, const char *set) {
    bool found = !ttt_span_is_empty(*rest) && ttt_is_one_of(*rest->start, set);
    rest->start += found;
    return found;
}

int ttt_count_column_labels(ttt_span line) {
    static const char gaps[] = " \t|,;:\"'";
    int count = 0;
    int previous = NO_LABEL;
    for (skip_all(&line, gaps); !ttt_span_is_empty(line); skip_all(&line, gaps)) {
        int value = value_of(ttt_span_take_while(&line, is_word_character));
        bool skips_i = previous == LETTER_A + 'h' - 'a' && value == previous + 2; /* as go does */
        if (count++ == 0 ? !is_first(value) : value != previous + 1 && !skips_i)
            return 0;
        previous = value;
    }
    return count >= TTT_MIN_SIDE ? count : 0;
}

/* Takes a label off the start of a row, with whatever sets it apart from the cells. */
static int take_label(ttt_span *rest) {
    skip_all(rest, " \t|\"'");
    int value = value_of(ttt_span_take_while(rest, is_word_character));
    skip_one(rest, ":.\"'");
    skip_one(rest, " \t,;");
    return value;
}

/* Some pictures repeat each label at the right. */
static bool take_repeated_label(ttt_span *rest, int value) {
    ttt_span word = ttt_span_trim(*rest, " \t");
    for (word.start = word.end; word.start > rest->start && is_word_character(word.start[-1]);)
        word.start--;
    rest->end = word.start - (word.start > rest->start && word.start[-1] == ' ');
    return value_of(word) == value;
}

bool ttt_take_row_labels(const ttt_rows *rows, bool repeated, ttt_rows *bare) {
    int values[TTT_MAX_ROWS];
    int count = 0;
    *bare = *rows;
    for (int i = 0; i < rows->count; i++) {
        if (ttt_is_blank(rows->rows[i].text))
            continue;
        bare->rows[count] = rows->rows[i];
        values[count] = take_label(&bare->rows[count].text);
        count++;
    }
    if (count < TTT_MIN_SIDE || abs(values[1] - values[0]) != 1 ||
        !is_first(values[values[1] > values[0] ? 0 : count - 1]))
        return false;
    for (int i = 2; i < count; i++)
        if (values[i] - values[i - 1] != values[1] - values[0])
            return false;
    bare->count = bare->terms.rows = count;
    for (int i = 0; repeated && i < count; i++)
        if (!take_repeated_label(&bare->rows[i].text, values[i]))
            return false;
    return true;
}
