#include "text/grid/picture.h"

#include "text/grid/bars.h"
#include "text/grid/labels.h"
#include "text/grid/ruling.h"
#include "text/grid/split.h"

typedef struct {
    ttt_picture picture;
    ttt_readings *readings;
} picture_reader;

/* Blanks to the left of where the rules start are no part of the picture. */
static void remove_indent(ttt_rows *rows) {
    ptrdiff_t indent = ttt_span_trim(rows->rule.text, " \t").start - rows->rule.line;
    for (int i = 0; i < rows->count; i++) {
        ttt_span text = ttt_span_trim(rows->rows[i].text, " \t");
        if (text.start - rows->rows[i].line < indent && !ttt_span_is_empty(text))
            indent = text.start - rows->rows[i].line;
    }
    for (ttt_row *row = rows->rows; row < rows->rows + rows->count; row++)
        while (row->text.start < row->text.end && row->text.start - row->line < indent)
            row->text.start++;
}

static void split(ttt_rows rows, ttt_readings *readings) {
    if (rows.rule.line && rows.count < TTT_MIN_SIDE)
        return;
    if (rows.rule.line)
        remove_indent(&rows);
    if (rows.bar != '\0')
        ttt_split_at_bars(&rows, readings);
    else
        ttt_split_rows(&rows, readings);
}

static void read_rows(const ttt_rows *rows, void *context) {
    const picture_reader *reader = context;
    ttt_rows bare;
    if (reader->picture.labelled && ttt_take_row_labels(rows, false, &bare)) {
        split(bare, reader->readings);
        if (reader->readings->merit == 0 && rows->terms.columns > 0 &&
            ttt_take_row_labels(rows, true, &bare))
            split(bare, reader->readings);
    }
    if (!reader->picture.labelled || (rows->terms.columns > 0 && reader->readings->merit == 0))
        split(*rows, reader->readings);
}

/* Looks past rules for column labels, from the top (1) or the bottom (-1), and takes them out. */
static void take_column_labels(ttt_rows *lines, int step) {
    int at = step > 0 ? 0 : lines->count - 1;
    while (at >= 0 && at < lines->count && ttt_is_rule(lines->rows[at].text, '|'))
        at += step;
    if (at < 0 || at == lines->count)
        return;
    ttt_row line = lines->rows[at];
    int count = ttt_count_column_labels(line.text);
    /* A last row of "0 1 2" under a header is more likely to be cells. */
    if (count == 0 || (lines->terms.columns > 0 &&
                       ttt_span_trim(line.text, " \t|\"").start[0] == '0' && count <= 3))
        return;
    lines->header = line;
    lines->terms.columns = count;
    for (lines->count--; at < lines->count; at++)
        lines->rows[at] = lines->rows[at + 1];
}

/* Whether `bar` stands in the same columns of every line that is not a rule. */
static bool runs_down(const ttt_rows *lines, char bar) {
    ttt_span first = {NULL, NULL};
    for (int i = 0; i < lines->count; i++) {
        ttt_span text = lines->rows[i].text;
        if (ttt_is_rule(text, bar))
            continue;
        first = first.start ? first : text;
        for (size_t at = 0; at < ttt_span_length(text) || at < ttt_span_length(first); at++)
            if ((at < ttt_span_length(text) && text.start[at] == bar) !=
                (at < ttt_span_length(first) && first.start[at] == bar))
                return false;
    }
    return first.start && ttt_span_contains(first, (char[]){bar, '\0'});
}

/* False if there are too many. */
static bool cut_lines(ttt_span rest, const char *ends, ttt_rows *lines) {
    int inner_gaps = 0;
    for (bool after_gap = false; !ttt_span_is_empty(rest);) {
        ttt_span line = ttt_span_take(&rest, ends);
        inner_gaps += after_gap && lines->count > 0 && !ttt_span_is_empty(line);
        after_gap = ttt_span_is_empty(line);
        if (after_gap)
            lines->gaps = TTT_NEEDS_SQUARE;
        else if (!ttt_rows_add(lines, line))
            return false;
    }
    if (lines->layout != TTT_LAYOUT_DRAWN) {
        lines->gaps = TTT_NEEDS_NOTHING;
    } else if (inner_gaps > 0 && inner_gaps < lines->count - 1) {
        lines->gaps = TTT_NEEDS_SIZE;
        lines->terms.need = TTT_NEEDS_SQUARE; /* these may be two boards */
    }
    return true;
}

static size_t count_leading_tabs(ttt_span text) {
    size_t count = 0;
    while (count < ttt_span_length(text) && text.start[count] == '\t')
        count++;
    return count;
}

/* Tabs are an indent if they start every line alike, and what follows has none and is a row. */
static void remove_tab_indent(ttt_rows *lines) {
    size_t indent = lines->count > 0 ? count_leading_tabs(lines->rows[0].text) : 0;
    for (int i = 0; i < lines->count; i++) {
        ttt_span text = lines->rows[i].text;
        if (count_leading_tabs(text) != indent || ttt_span_length(text) < indent + 3 ||
            ttt_span_contains((ttt_span){text.start + indent, text.end}, "\t"))
            return;
    }
    for (int i = 0; i < lines->count; i++)
        lines->rows[i].text.start += indent;
}

static void read_lines(picture_reader *reader, const char *ends, ttt_rows lines) {
    if (!cut_lines(reader->picture.text, ends, &lines))
        return;
    remove_tab_indent(&lines);
    if (reader->picture.labelled) {
        take_column_labels(&lines, 1);
        take_column_labels(&lines, -1);
    }
    lines.bar = ttt_rows_contain(&lines, "|") ? '|' : '\0';
    ttt_remove_rules(&lines, read_rows, reader);
    if (lines.bar != '\0' || lines.layout != TTT_LAYOUT_DRAWN)
        return;
    lines.terms.need = TTT_NEEDS_SQUARE;
    for (const char *bar = "!:#*"; *bar != '\0'; bar++) {
        lines.bar = *bar;
        if (runs_down(&lines, *bar))
            ttt_remove_rules(&lines, read_rows, reader);
    }
}

void ttt_read_picture(ttt_picture picture, ttt_readings *readings) {
    picture_reader reader = {picture, readings};
    bool one_line = !ttt_span_contains(ttt_span_trim(picture.text, "\n"), "\n");
    bool slashed = ttt_span_contains(picture.text, "/");
    ttt_rows lines = {.layout = one_line || slashed ? TTT_LAYOUT_TYPED : TTT_LAYOUT_DRAWN,
                      .wide = picture.wide};
    read_lines(&reader, "/\n", lines);
    if (slashed || picture.labelled)
        return;
    /* "1 0 0; 0 1 0" and "xo.|.x.|..." end their rows with what elsewhere ends a cell. If that
     * reads no better, the usual way's fault is the one to tell. */
    lines.layout = TTT_LAYOUT_CUT;
    int progress = readings->progress;
    ttt_error fault = readings->fault;
    for (const char *end = one_line ? ";,|" : ";"; *end != '\0'; end++)
        if (ttt_span_contains(picture.text, (char[]){*end, '\0'}))
            read_lines(&reader, (char[]){*end, '\n', '\0'}, lines);
    readings->progress = progress;
    readings->fault = fault;
}
