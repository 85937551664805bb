#include "text/grid/cells.h"

#include "base/error.h"
#include "text/tokens.h"

static bool is_word_for_empty(ttt_span text) {
    static const char *const words[] = {"none",  "null", "nil",   "nan",     "na",       "empty",
                                        "blank", "\\0",  "\\x00", "\\u0000", "undefined"};
    if (ttt_span_length(text) == 1)
        return ttt_is_one_of(*text.start, ".-_*#bB");
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (ttt_span_is(text, words[i]))
            return true;
    return false;
}

static ttt_span inside(ttt_span text, const char *quotes) {
    if (ttt_span_length(text) >= 2 && ttt_is_one_of(*text.start, quotes) &&
        text.end[-1] == *text.start)
        return (ttt_span){text.start + 1, text.end - 1};
    return text;
}

ttt_sign ttt_sign_of(ttt_span text) {
    text = ttt_span_trim(inside(ttt_span_trim(text, " \t\n"), "\"'"), " ");
    if (ttt_span_is_empty(text))
        return (ttt_sign){TTT_SIGN_EMPTY, ' '};
    bool underlined = text.start[0] == '_' && text.end[-1] == '_'; /* as in "_X_" */
    ttt_span bare = ttt_span_trim(text, underlined ? "_" : "");
    if (ttt_span_is(bare, "x") || ttt_span_is(bare, "o"))
        return (ttt_sign){ttt_span_is(bare, "x") ? TTT_SIGN_X : TTT_SIGN_O, 0};
    if (ttt_span_is_empty(bare) || is_word_for_empty(text))
        return (ttt_sign){TTT_SIGN_EMPTY,
                          ttt_lower(text.end[-1]) + 256 * (int)ttt_span_length(text)};
    bool run = ttt_span_length(bare) > 2 && *bare.start == '0' && ttt_is_digit(bare.start[1]);
    if (!run && (ttt_is_digit(*bare.start) || *bare.start == '-')) { /* "001" is three cells */
        bare.end -= bare.end[-1] == '.';                             /* numpy's "1." */
        ttt_token token = ttt_token_next(&bare, false);
        if (token.kind == TTT_TOKEN_NUMBER && ttt_span_is_empty(bare))
            return (ttt_sign){TTT_SIGN_NUMBER, token.number};
    }
    return (ttt_sign){TTT_SIGN_UNKNOWN, 0};
}

typedef struct {
    int x, o, empty, numbers;
    int zeros, ones, twos, minus_ones;
} census;

static census count_signs(const ttt_sign *signs, int count) {
    census found = {0};
    for (const ttt_sign *sign = signs; sign < signs + count; sign++) {
        found.x += sign->kind == TTT_SIGN_X;
        found.o += sign->kind == TTT_SIGN_O;
        found.empty += sign->kind == TTT_SIGN_EMPTY;
        if (sign->kind != TTT_SIGN_NUMBER)
            continue;
        found.numbers++;
        found.zeros += sign->value == 0;
        found.ones += sign->value == 1;
        found.twos += sign->value == 2;
        found.minus_ones += sign->value == -1;
    }
    return found;
}

/* What each number stands for. */
typedef enum {
    ONE_IS_X,  /* and -1 or 2 is O, and 0 is empty */
    ZERO_IS_O, /* among letters */
    ZERO_IS_FREE,
    OWN_FROM_0, /* a free cell shows its own number... */
    OWN_FROM_1,
    OWN_KEYPAD /* ...perhaps counted from the bottom row */
} number_key;

static int own_number(const ttt_grid *grid, int index, number_key key) {
    int row = index / grid->columns;
    return (key == OWN_KEYPAD ? grid->rows - 1 - row : row) * grid->columns +
           index % grid->columns + (key != OWN_FROM_0);
}

/* Counting from 1 leaves 0 free to stand for O, on a board that has no letter for it. */
static bool shows_own_numbers(const ttt_grid *grid, const ttt_sign *signs, census found,
                              number_key key) {
    int own = 0;
    for (int i = 0; i < grid->rows * grid->columns; i++)
        own += signs[i].kind == TTT_SIGN_NUMBER && signs[i].value == own_number(grid, i, key);
    bool zero_is_o = key != OWN_FROM_0 && found.o == 0 && found.x > 0;
    return found.empty == 0 && own > 0 && own + (zero_is_o ? found.zeros : 0) == found.numbers;
}

static bool could_alternate(int x, int o) {
    return x == o || x == o + 1;
}

/* Among letters, 0 is O, unless it is all that the board has for an empty cell. */
static bool is_zero_free(census found) {
    if (found.empty > 0)
        return false;
    if (found.o == 0)
        return found.x == 1;
    return could_alternate(found.x, found.o) || !could_alternate(found.x, found.o + found.zeros);
}

static ttt_code find_key(const ttt_grid *grid, const ttt_sign *signs, number_key *key,
                         ttt_error *error) {
    census found = count_signs(signs, grid->rows * grid->columns);
    bool letters = found.x + found.o > 0;
    for (*key = OWN_FROM_0; *key <= OWN_KEYPAD; ++*key)
        if (shows_own_numbers(grid, signs, found, *key))
            return TTT_OK;
    if (found.zeros == found.numbers && (letters || found.empty > 0)) {
        *key = is_zero_free(found) ? ZERO_IS_FREE : ZERO_IS_O;
        return TTT_OK;
    }
    *key = ONE_IS_X;
    if (letters)
        return ttt_fail(
            error, TTT_ERROR_SYNTAX,
            "among letters, a number must be its cell's own; write . for an empty cell");
    int os = found.minus_ones > 0 ? found.minus_ones : found.twos;
    if (found.zeros + found.ones + os < found.numbers || (found.zeros > 0 && found.empty > 0))
        return ttt_fail(error, TTT_ERROR_SYNTAX,
                        "the numbers are unclear; write 1 for X, -1 or else 2 for O, and 0 for "
                        "every empty cell");
    return TTT_OK;
}

static ttt_mark mark_of(ttt_sign sign, number_key key) {
    if (sign.kind != TTT_SIGN_NUMBER)
        return (ttt_mark)((sign.kind == TTT_SIGN_X) - (sign.kind == TTT_SIGN_O));
    if (key == ONE_IS_X)
        return sign.value == 2 ? TTT_O : (ttt_mark)sign.value;
    return sign.value == 0 && key != ZERO_IS_FREE && key != OWN_FROM_0 ? TTT_O : TTT_EMPTY;
}

ttt_code ttt_grid_fill(ttt_grid *grid, const ttt_sign *signs, ttt_error *error) {
    number_key key;
    if (find_key(grid, signs, &key, error) != TTT_OK)
        return TTT_ERROR_SYNTAX;
    int empty = 0;
    grid->mixed = false;
    for (int i = 0; i < grid->rows * grid->columns; i++) {
        grid->cells[i] = mark_of(signs[i], key);
        if (signs[i].kind == TTT_SIGN_EMPTY) {
            grid->mixed |= empty != 0 && signs[i].value != empty;
            empty = signs[i].value;
        }
    }
    return TTT_OK;
}
