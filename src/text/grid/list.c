#include "text/grid/list.h"

#include <string.h>

#include "base/error.h"

typedef struct {
    ttt_span lists[TTT_MAX_CELLS];
    int count;
} innermost;

/* Text between the lists may name types and functions, but must not hold cells. Outside all the
 * brackets it may also have numbers and strings: labels, say, or numpy's dtype. */
static ttt_code check_between(ttt_span text, int depth, ttt_error *error) {
    bool cells = depth > 0 && ttt_span_contains(text, "0123456789\"'");
    for (ttt_span rest = text; !ttt_span_is_empty(rest);) {
        ttt_span word = ttt_span_take_while(&rest, ttt_is_letter);
        rest.start += ttt_span_is_empty(word);
        cells |= !ttt_span_is_empty(word) && ttt_span_is_empty(ttt_span_trim(word, "xXoO"));
    }
    if (!cells)
        return TTT_OK;
    return ttt_fail(error, TTT_ERROR_SYNTAX, "\"%s\" is outside the rows; give only the board",
                    ttt_span_quote(ttt_span_trim(text, " \t\n,")).text);
}

static ttt_code find_innermost(const char *text, innermost *found, ttt_error *error) {
    /* Round brackets outside the others belong to a call, as in array([...]). */
    bool only_round = !strpbrk(text, "[{");
    int depth = 0;
    bool after_opening = false;
    bool whole = false; /* a list of lists has been closed */
    ttt_span since = {text, text};
    for (found->count = 0; *since.end != '\0'; since.end++) {
        bool round = only_round || depth > 0;
        bool opens = ttt_is_one_of(*since.end, round ? "[{(" : "[{");
        if (!opens && !ttt_is_one_of(*since.end, round ? "]})" : "]}"))
            continue;
        if (opens || !after_opening) {
            if (check_between(since, depth, error) != TTT_OK)
                return TTT_ERROR_SYNTAX;
            whole |= !opens;
        } else if (whole || found->count == TTT_MAX_CELLS) {
            return ttt_fail(error, TTT_ERROR_SYNTAX, "the lists hold more than one board");
        } else {
            found->lists[found->count++] = since;
        }
        depth += opens ? 1 : -1;
        if (depth < 0)
            break;
        after_opening = opens;
        since.start = since.end + 1;
    }
    if (depth != 0)
        return ttt_fail(error, TTT_ERROR_SYNTAX,
                        "a bracket is not %s; is part of the board missing?",
                        depth > 0 ? "closed" : "opened");
    return found->count > 0 ? check_between(since, 0, error) : TTT_OK;
}

static bool boxes_each_cell(const innermost *found) {
    int lines = 1;
    for (int i = 0; i < found->count; i++) {
        ttt_span list = found->lists[i];
        if (ttt_sign_of(list).kind == TTT_SIGN_UNKNOWN)
            return false;
        lines += i > 0 && ttt_span_contains((ttt_span){found->lists[i - 1].end, list.start}, "\n");
    }
    return found->count >= 2 * lines && found->count >= (lines > 1 ? 4 : 9);
}

/* Puts quotes for the brackets of each cell, and blanks for what leads up to it on its line. */
static void quote_boxes(char *text, const innermost *found) {
    char *done = text;
    for (int i = 0; i < found->count; i++) {
        char *start = text + (found->lists[i].start - text);
        char *end = text + (found->lists[i].end - text);
        for (char *at = start; at < end; at++)
            *at = (char)(ttt_is_one_of(*at, "\"'") ? ' ' : *at);
        for (char *at = start - 1; at >= done && *at != '\n' && *at != '/'; at--) {
            *at = ' ';
            if (at == text)
                break;
        }
        start[-1] = *end = '"';
        done = end + 1;
    }
}

ttt_code ttt_find_lists(char *text, ttt_rows *lists, ttt_error *error) {
    *lists = (ttt_rows){.layout = TTT_LAYOUT_FRAMED};
    innermost found;
    if (find_innermost(text, &found, error) != TTT_OK)
        return TTT_ERROR_SYNTAX;
    if (boxes_each_cell(&found)) {
        quote_boxes(text, &found);
        return TTT_OK;
    }
    for (int i = 0; i < found.count; i++)
        if (!ttt_span_is_empty(found.lists[i]) && !ttt_rows_add(lists, found.lists[i]))
            return ttt_fail(error, TTT_ERROR_SYNTAX, "a board has at most %d rows", TTT_MAX_SIDE);
    return TTT_OK;
}
