#include "text/grid/spacing.h"

#include "base/error.h"

enum { WIDEST_CELL = 4 };

static const char blanks[] = " \t\n";
static const char quotes[] = "\"'";

/* Takes the next word off `rest`, or gives an empty span. What is between quotes is one word. */
static ttt_span take_word(ttt_span *rest) {
    *rest = ttt_span_trim(*rest, blanks);
    const char *start = rest->start;
    if (ttt_span_is_empty(*rest) || !ttt_is_one_of(*start, quotes))
        return ttt_span_take(rest, blanks);
    rest->start++;
    ttt_span_take(rest, quotes);
    return (ttt_span){start, rest->start};
}

/* The same for a character, of which "-1" is one. */
static ttt_span take_character(ttt_span *rest) {
    *rest = ttt_span_trim(*rest, blanks);
    ttt_span taken = {rest->start, rest->start + !ttt_span_is_empty(*rest)};
    if (taken.end < rest->end && *taken.start == '-' && *taken.end == '1')
        taken.end++;
    while (taken.end < rest->end && (*taken.end & 0xC0) == 0x80)
        taken.end++;
    rest->start = taken.end;
    return taken;
}

static bool shows_empty_cells(const ttt_rows *rows) {
    const char *marks = ttt_rows_contain(rows, "xX") ? "xXoO0 \t\n" : "oO \t\n";
    for (int i = 0; i < rows->count; i++)
        if (!ttt_span_is_empty(ttt_span_trim(rows->rows[i].text, marks)))
            return true;
    return false;
}

static bool have_same_blanks(ttt_span first, ttt_span second) {
    for (; first.start < first.end && second.start < second.end; first.start++, second.start++)
        if (ttt_is_one_of(*first.start, blanks) != ttt_is_one_of(*second.start, blanks))
            return false;
    return ttt_is_blank(first) && ttt_is_blank(second);
}

static bool is_ragged(const ttt_rows *rows) {
    for (int i = 1; i < rows->count; i++)
        if (ttt_span_length(rows->rows[i].text) != ttt_span_length(rows->rows[0].text))
            return true;
    return false;
}

/* Rows of nothing but marks and blanks are a full board only if the marks stand one under another.
 * Rows of unlike lengths may differ by an indent, and two rows by the blanks round a "/". */
static bool hides_cells(const ttt_rows *rows) {
    const char *indent = is_ragged(rows) || rows->count == 2 ? blanks : "";
    for (int i = 1; i < rows->count; i++)
        if (!have_same_blanks(ttt_span_trim(rows->rows[0].text, indent),
                              ttt_span_trim(rows->rows[i].text, indent)))
            return true;
    return false;
}

static void read_pieces(const ttt_rows *rows, ttt_span (*take)(ttt_span *), ttt_reading *reading) {
    ttt_reading_start(reading, rows->terms);
    for (int i = 0; i < rows->count; i++) {
        ttt_span rest = rows->rows[i].text;
        for (ttt_span piece; !ttt_span_is_empty(piece = take(&rest));)
            ttt_reading_add(reading, piece);
        ttt_reading_end_row(reading);
    }
    bool bare = !shows_empty_cells(rows);
    if (bare && reading->count > 0 && reading->fault.code == TTT_OK && hides_cells(rows))
        ttt_fail(&reading->fault, TTT_ERROR_SYNTAX,
                 "the marks do not line up in columns; write . for each empty cell");
    /* Rows may have lost their blanks. If all have, only rules are left to pass for rows. */
    bool gaps = rows->gaps != TTT_NEEDS_NOTHING;
    if (bare ? gaps || (rows->layout >= TTT_LAYOUT_FRAMED && is_ragged(rows))
             : gaps && !ttt_rows_contain(rows, "xX1."))
        ttt_terms_need(&reading->terms, TTT_NEEDS_SQUARE);
}

/* Cells one character wide, the first at `margin` and then one every `pitch` columns. */
static void offer_spread(const ttt_rows *rows, int margin, int pitch, ttt_readings *readings) {
    ttt_reading reading;
    ttt_reading_start(&reading, rows->terms);
    bool indented = true;
    for (int i = 0; i < rows->count; i++) {
        ttt_span text = rows->rows[i].text;
        for (const char *at = text.start; at < text.end; at++) {
            if ((at - text.start) % pitch == margin)
                ttt_reading_add(&reading, (ttt_span){at, at + 1});
            else if (*at != ' ')
                return;
            indented &= *at == ' ' || at - text.start != margin;
        }
        ttt_reading_end_row(&reading);
    }
    /* An empty first column may be no more than an indent. */
    if (rows->layout == TTT_LAYOUT_DRAWN && indented)
        ttt_terms_need(&reading.terms, pitch > 2 ? TTT_NEEDS_SIZE : TTT_NEEDS_SQUARE);
    ttt_terms_need(&reading.terms, rows->gaps);
    if (reading.fault.code == TTT_OK)
        ttt_readings_offer(readings, &reading);
}

static void offer_spreads(const ttt_rows *rows, ttt_readings *readings) {
    int widest = rows->layout == TTT_LAYOUT_TYPED || rows->count == 1 ? 1 : WIDEST_CELL;
    for (int pitch = 1; pitch <= widest; pitch++)
        for (int margin = 0; margin < pitch; margin++)
            offer_spread(rows, margin, pitch, readings);
}

/* Each cell is the word under its column's label, or else a blank. */
static void offer_under_labels(const ttt_rows *rows, ttt_readings *readings) {
    ttt_reading reading;
    ttt_reading_start(&reading, rows->terms);
    if (rows->terms.rows == 0) /* an empty row may have been lost with its blanks */
        ttt_terms_need(&reading.terms, TTT_NEEDS_SQUARE);
    for (const ttt_row *row = rows->rows; row < rows->rows + rows->count; row++) {
        ttt_span labels = rows->header.text;
        ttt_span rest = row->text;
        ttt_span word = take_word(&rest);
        for (ttt_span label; !ttt_span_is_empty(label = take_word(&labels));) {
            ptrdiff_t from = label.start - rows->header.line;
            ptrdiff_t to = label.end - rows->header.line;
            if (to <= row->text.start - row->line && rows->terms.rows > 0)
                return; /* it is over the row's label, so the header has lost its indent */
            bool under = word.start - row->line < to && word.end - row->line > from;
            ttt_reading_add(&reading, under ? word : (ttt_span){word.start, word.start});
            if (under)
                word = take_word(&rest);
        }
        if (!ttt_span_is_empty(word))
            return;
        ttt_reading_end_row(&reading);
    }
    ttt_readings_offer(readings, &reading);
}

void ttt_split_at_blanks(const ttt_rows *rows, ttt_readings *readings) {
    bool quoted = ttt_rows_contain(rows, quotes);
    ttt_reading reading;
    read_pieces(rows, take_word, &reading);
    bool words = quoted || (reading.columns > 1);
    if (words && ttt_readings_offer(readings, &reading) && shows_empty_cells(rows))
        return;
    if (quoted)
        return;
    read_pieces(rows, take_character, &reading);
    ttt_readings_offer(readings, &reading);

    if (rows->layout == TTT_LAYOUT_CUT || rows->wide || ttt_rows_contain(rows, "\t\n"))
        return;
    if (rows->terms.columns > 0 && rows->layout == TTT_LAYOUT_DRAWN)
        offer_under_labels(rows, readings);
    else if (!is_ragged(rows) && ttt_rows_contain(rows, " ") &&
             !ttt_rows_contain(rows, "123456789"))
        offer_spreads(rows, readings);
}
