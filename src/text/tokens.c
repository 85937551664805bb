#include "text/tokens.h"

#include <string.h>

/* The length of the separator that `rest` starts with, or 0. */
static size_t separator_length(ttt_span rest) {
    /* What word processors put for spaces and quotes: no-break, narrow, zero-width, curly. */
    static const char *const wide[] = {"\u00A0", "\u202F", "\u200B", "\uFEFF",
                                       "\u2018", "\u2019", "\u201C", "\u201D"};
    if (ttt_span_is_empty(rest))
        return 0;
    if (ttt_is_one_of(*rest.start, " \t\r\n,;:|()[]\"'"))
        return 1;
    if ((unsigned char)*rest.start < 0x80)
        return 0;
    for (size_t i = 0; i < sizeof wide / sizeof *wide; i++) {
        size_t length = strlen(wide[i]);
        if (length <= ttt_span_length(rest) && memcmp(rest.start, wide[i], length) == 0)
            return length;
    }
    return 0;
}

static void skip_separators(ttt_span *rest) {
    for (size_t length; (length = separator_length(*rest)) > 0;)
        rest->start += length;
}

static bool skip_char(ttt_span *rest, char wanted) {
    if (ttt_span_is_empty(*rest) || *rest->start != wanted)
        return false;
    rest->start++;
    return true;
}

static ttt_token take_word(ttt_span *rest) {
    ttt_span word = ttt_span_take_while(rest, ttt_is_letter);
    if (ttt_span_is_quit(word))
        return (ttt_token){.kind = TTT_TOKEN_QUIT};
    if (ttt_span_is(word, "player")) {
        skip_separators(rest);
        word = ttt_span_take_while(rest, ttt_is_letter);
    }
    if (ttt_span_is(word, "x"))
        return (ttt_token){.kind = TTT_TOKEN_PLAYER, .player = TTT_X};
    if (ttt_span_is(word, "o"))
        return (ttt_token){.kind = TTT_TOKEN_PLAYER, .player = TTT_O};
    return (ttt_token){.kind = TTT_TOKEN_OTHER};
}

static ttt_token take_number(ttt_span *rest) {
    const ttt_token other = {.kind = TTT_TOKEN_OTHER};
    bool negative = skip_char(rest, '-');
    ttt_span digits = ttt_span_take_while(rest, ttt_is_digit);
    if (ttt_span_is_empty(digits)) {
        rest->start = rest->end;
        return other;
    }
    /* Spreadsheets write 1 as "1.0". */
    bool decimal = skip_char(rest, '.');
    if (decimal && !skip_char(rest, '0'))
        return other;
    while (decimal && skip_char(rest, '0')) {
    }
    /* A separator must follow, or "1-2" would be 1 and -2. */
    if (!ttt_span_is_empty(*rest) && *rest->start != '#' && separator_length(*rest) == 0)
        return other;

    int number = 0;
    for (const char *at = digits.start; at < digits.end; at++)
        number = number > TTT_HUGE_NUMBER / 10 ? TTT_HUGE_NUMBER : number * 10 + (*at - '0');
    return (ttt_token){.kind = TTT_TOKEN_NUMBER,
                       .number = negative ? -number : number,
                       .two_digits = !negative && !decimal && ttt_span_length(digits) == 2};
}

/* A spreadsheet's error in place of a number must not pass for a comment. */
static bool starts_comment(ttt_span rest) {
    static const char *const errors[] = {"#n/a", "#div/0!", "#name?", "#num!", "#ref!", "#value!"};
    if (*rest.start != '#')
        return false;
    ttt_span field = ttt_span_take(&rest, ",;\t\"");
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        if (ttt_span_is(field, errors[i]))
            return false;
    return true;
}

ttt_token ttt_token_next(ttt_span *rest) {
    skip_separators(rest);
    if (ttt_span_is_empty(*rest) || starts_comment(*rest))
        return (ttt_token){.kind = TTT_TOKEN_END};
    return ttt_is_letter(*rest->start) ? take_word(rest) : take_number(rest);
}
