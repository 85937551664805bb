#include "text/grid/split.h"

#include "text/grid/spacing.h"

static const char quotes[] = "\"'";

/* Whether empty cells have a sign of their own, so that a comma at the end of a row is only that.
 * Code would write one in quotes, though a spreadsheet may not. */
static bool spells_out_cells(const ttt_rows *rows, const char *separators) {
    bool signs = ttt_rows_contain(rows, rows->layout == TTT_LAYOUT_DRAWN ? "'" : quotes);
    bool zero_is_o = ttt_rows_contain(rows, "xX");
    for (int i = 0; i < rows->count; i++) {
        bool after_blank = false;
        for (ttt_span rest = rows->rows[i].text; !ttt_span_is_empty(rest);) {
            ttt_span field = ttt_span_take(&rest, separators);
            ttt_sign sign = ttt_sign_of(field);
            if (after_blank && !ttt_is_blank(field))
                return false;
            after_blank = ttt_is_blank(field);
            signs |= sign.kind == TTT_SIGN_NUMBER ? sign.value != 0 || !zero_is_o
                                                  : sign.kind == TTT_SIGN_EMPTY && !after_blank;
        }
    }
    return signs;
}

/* Whether each row ends with a separator and a blank that is not written as an empty cell is. */
static bool ends_each_cell(const ttt_rows *rows, const char *separators) {
    ttt_span tail = rows->rows[0].text;
    while (ttt_span_contains(tail, separators))
        ttt_span_take(&tail, separators);
    size_t width = ttt_span_length(tail);
    for (int i = 0; i < rows->count; i++) {
        ttt_span rest = rows->rows[i].text;
        for (bool first = true, last = false; !last; first = false) {
            ttt_span field = ttt_span_take(&rest, separators);
            last = field.end == rest.end;
            /* In "X, O, " the first cell has no blank before it, and so is narrower. */
            bool like_tail =
                ttt_is_blank(field) && ttt_span_length(field) + (first && width > 0) == width;
            if (last != like_tail)
                return false;
        }
    }
    return true;
}

typedef enum { KEEP_ALL, DROP_LAST, DROP_BLANKS } row_end;

static void offer_fields(const ttt_rows *rows, const char *separators, row_end end,
                         ttt_readings *readings) {
    ttt_reading reading;
    ttt_reading_start(&reading, rows->terms);
    bool indented = *separators == '\t';
    for (int i = 0; i < rows->count; i++) {
        ttt_span rest = rows->rows[i].text;
        indented &= ttt_span_is_empty(rest) || *rest.start == '\t';
        for (bool last = ttt_is_blank(rest) && !ttt_span_contains(rest, separators); !last;) {
            ttt_span field = ttt_span_take(&rest, separators);
            last = field.end == rest.end;
            if (end == DROP_BLANKS ? !ttt_is_blank(field) : !(last && end == DROP_LAST))
                ttt_reading_add(&reading, field);
        }
        ttt_reading_end_row(&reading);
    }
    if (end == DROP_LAST || (end == DROP_BLANKS && reading.rows < rows->count) || indented ||
        (*separators == '\t' && rows->gaps != TTT_NEEDS_NOTHING))
        ttt_terms_need(&reading.terms, TTT_NEEDS_SQUARE);
    ttt_readings_offer(readings, &reading);
}

static void split_at(const ttt_rows *rows, const char *separators, ttt_readings *readings) {
    if (spells_out_cells(rows, separators)) {
        offer_fields(rows, separators, DROP_BLANKS, readings);
        return;
    }
    offer_fields(rows, separators, KEEP_ALL, readings);
    if (ends_each_cell(rows, separators))
        offer_fields(rows, separators, DROP_LAST, readings);
}

/* Takes the next string off `rest`, without its quotes; false if something else comes first. */
static bool take_string(ttt_span *rest, ttt_span *string) {
    *rest = ttt_span_trim(*rest, " \t\n,;");
    if (ttt_span_is_empty(*rest) || !ttt_is_one_of(*rest->start, quotes))
        return false;
    rest->start++;
    *string = ttt_span_take(rest, quotes);
    return string->end < rest->end;
}

/* Finds ["XO ", " X ", "   "], which has a string for each row. But [" X ", "   ", ...] may be a
 * longer list of cells with room round their marks. */
static bool find_row_strings(const ttt_rows *rows, ttt_rows *strings) {
    *strings = (ttt_rows){.terms = rows->terms, .layout = TTT_LAYOUT_FRAMED, .wide = rows->wide};
    bool cells = true;
    bool padded = true;
    for (int i = 0; i < rows->count; i++) {
        ttt_span rest = rows->rows[i].text;
        for (ttt_span string; take_string(&rest, &string);) {
            if (ttt_span_length(string) < 2 || !ttt_rows_add(strings, string))
                return false;
            cells &= ttt_sign_of(string).kind != TTT_SIGN_UNKNOWN;
            padded &= ttt_span_length(string) == 3;
        }
        if (!ttt_span_is_empty(rest))
            return false;
    }
    bool nested = rows->count > 1 && strings->count > rows->count;
    return strings->count > 0 && !(cells && (nested || (padded && strings->count >= 9)));
}

void ttt_split_rows(const ttt_rows *rows, ttt_readings *readings) {
    ttt_rows strings;
    if (ttt_rows_contain(rows, quotes) && find_row_strings(rows, &strings))
        rows = &strings;
    if (ttt_rows_contain(rows, ",;|")) {
        split_at(rows, ",;|", readings);
        return;
    }
    if (ttt_rows_contain(rows, "\t") && !ttt_rows_contain(rows, "\n"))
        split_at(rows, "\t", readings);
    ttt_split_at_blanks(rows, readings);
}
