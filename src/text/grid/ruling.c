#include "text/grid/ruling.h"

/* How much a line looks like a rule. The middle two may also be rows of empty cells. */
typedef enum {
    ROW,
    DOTTED,  /* "- - -" or "-|-|-" */
    STROKED, /* "-----" where there are no bars, or "___|___" */
    RULE
} likeness;

static bool is_empty_row(ttt_span line, char bar) {
    return ttt_span_is_empty(ttt_span_trim(line, (char[]){' ', '\t', bar, '\0'}));
}

static likeness likeness_of(ttt_span line, char bar) {
    bool barless = bar != '\0' && !ttt_span_contains(line, (char[]){bar, '\0'});
    bool stroked = false;
    bool underlined = false;
    for (const char *at = line.start; at < line.end; at++) {
        if (!ttt_is_one_of(*at, " \t|!:.-_=+~*#"))
            return ROW;
        bool stroke = at > line.start && at[-1] == *at && !ttt_is_one_of(*at, " \t|");
        stroked |= stroke;
        underlined |= stroke && *at == '_';
    }
    if (barless || ttt_span_contains(line, "=+~") || (bar != '\0' && stroked && !underlined) ||
        (bar == '|' && ttt_span_contains(line, ":")))
        return RULE;
    if (is_empty_row(line, bar) || ttt_span_contains(line, "."))
        return ROW;
    return stroked ? STROKED : DOTTED;
}

bool ttt_is_rule(ttt_span line, char bar) {
    return likeness_of(line, bar) == RULE;
}

/* A line that may be either is taken for a rule only where rules are drawn. */
typedef enum {
    NOWHERE,
    AFTER_EACH_ROW,
    ROUND_EACH_ROW,
    ROUND_ALL,
    UNDER_HEADER,     /* the column labels, which have gone already */
    UNDER_FIRST_ROW,  /* as Markdown has it */
    UNDER_TALL_CELLS, /* wherever a line is stroked */
    RULINGS
} ruling;

static bool has_rule_at(ruling where, const ttt_rows *lines, int index, likeness like) {
    ttt_span text = lines->rows[index].text;
    switch (where) {
    case AFTER_EACH_ROW:
        return index % 2 == 1;
    case ROUND_EACH_ROW:
        return index % 2 == 0;
    case ROUND_ALL:
        return index == 0 || index == lines->count - 1;
    case UNDER_HEADER:
        return index == 0 && lines->terms.columns > 0;
    case UNDER_FIRST_ROW:
        return index == 1 && *text.start == '|' && !ttt_span_contains(text, " _");
    case UNDER_TALL_CELLS:
        return lines->bar != '\0' && like == STROKED;
    default:
        return false;
    }
}

/* A picture's rows, and which band between the rules each is in, from 0. */
typedef struct {
    ttt_rows rows;
    int band_of[TTT_MAX_ROWS];
    int bands;
} banded_rows;

/* False if the lines are not ruled in that way. */
static bool find_bands(const ttt_rows *lines, ruling where, banded_rows *found) {
    ttt_rows *rows = &found->rows;
    *rows = *lines;
    rows->count = found->bands = 0;
    char doubtful = '\0'; /* what the rules are drawn with, if they might be rows */
    bool after_rule = true;
    for (int i = 0; i < lines->count; i++) {
        ttt_row line = lines->rows[i];
        likeness like = likeness_of(line.text, lines->bar);
        if (like != RULE && has_rule_at(where, lines, i, like)) {
            if (like == ROW)
                return false;
            char sign = *ttt_span_trim(line.text, " \t|").start;
            if (doubtful != '\0' && sign != doubtful)
                return false;
            doubtful = sign;
        } else if (like != RULE) {
            found->bands += after_rule;
            after_rule = false;
            found->band_of[rows->count] = found->bands - 1;
            rows->rows[rows->count++] = line;
            continue;
        }
        if (!ttt_is_blank(line.text)) {
            after_rule = true;
            rows->rule = line;
        }
    }
    if (where == NOWHERE)
        return true;
    rows->terms.strained = ttt_rows_contain(rows, (char[]){doubtful, '\0'});
    ttt_terms_need(&rows->terms, TTT_NEEDS_SQUARE);
    return doubtful != '\0';
}

/* Tall cells have blank lines above and below their marks, so each band is one row. */
static bool squeeze_bands(const banded_rows *banded, ttt_rows *rows) {
    *rows = banded->rows;
    rows->count = 0;
    for (int i = 0; i < banded->rows.count; i++) {
        ttt_row row = banded->rows.rows[i];
        int band = banded->band_of[i];
        bool marked = !is_empty_row(row.text, rows->bar);
        if (band < rows->count && marked && !is_empty_row(rows->rows[band].text, rows->bar))
            return false;
        if (band == rows->count || marked)
            rows->rows[band] = row;
        rows->count = band + 1;
    }
    return rows->count > 1 && rows->count < banded->rows.count &&
           (rows->count > 2 || banded->band_of[1] == 0);
}

/* A Markdown table must have a header, even if there is nothing to put in it. */
static bool drop_empty_header(const banded_rows *banded, ttt_rows *rows) {
    *rows = banded->rows;
    if (banded->bands != 2 || rows->count < 3 || banded->band_of[1] != 1 ||
        !is_empty_row(rows->rows[0].text, rows->bar))
        return false;
    rows->count--;
    for (int i = 0; i < rows->count; i++)
        rows->rows[i] = rows->rows[i + 1];
    return true;
}

void ttt_remove_rules(const ttt_rows *lines, ttt_rows_fn *take, void *context) {
    for (ruling where = NOWHERE; where < RULINGS; where++) {
        banded_rows banded;
        ttt_rows fewer;
        if (!find_bands(lines, where, &banded))
            continue;
        if (lines->bar != '\0' && squeeze_bands(&banded, &fewer))
            take(&fewer, context);
        if (lines->bar != '\0' && drop_empty_header(&banded, &fewer))
            take(&fewer, context);
        if (banded.bands > 2 && banded.bands < banded.rows.count) /* these may be two boards */
            ttt_terms_need(&banded.rows.terms, TTT_NEEDS_SQUARE);
        take(&banded.rows, context);
        /* A picture has one kind of rule between its rows. */
        if (lines->layout != TTT_LAYOUT_DRAWN || (where == NOWHERE && banded.bands > 1))
            return;
    }
}
