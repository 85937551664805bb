/* When a picture has nothing outside its outer bars, they may be a border, or there may be a column
 * of empty cells out there. The widths of the blanks and of the rules usually tell:
 *
 *     | X | O |      "   | X |   "     "X | O | "      " |X|"  with the rule  "-----"
 *     a frame        three cells       either          three cells that lost a blank */
#include "text/grid/bars.h"

#include "text/grid/split.h"

/* What lies beyond the outer bar on one side, taken over all the rows. */
typedef struct {
    bool marked;
    int width;
} side;

typedef struct {
    side left, right;
    int fields;     /* the most in a row, counting both sides */
    int cell_width; /* between two bars, at most */
    bool uneven;    /* cells differ in width, so widths tell nothing */
    int overhang;   /* of the rule past the last row's last bar; -1 if there is no rule */
} outline;

static int larger(int first, int second) {
    return first > second ? first : second;
}

/* Takes a field and the bar after it off `rest`, or both bars if they are `doubled`. */
static ttt_span take_field(ttt_span *rest, char bar, bool doubled) {
    ttt_span field = ttt_span_take(rest, (char[]){bar, '\0'});
    if (doubled && !ttt_span_is_empty(*rest) && *rest->start == bar)
        rest->start++;
    return field;
}

static void widen(side *beyond, ttt_span field) {
    beyond->marked |= !ttt_is_blank(field);
    beyond->width = larger(beyond->width, (int)ttt_span_length(field));
}

static outline measure(const ttt_rows *rows, bool doubled) {
    outline found = {.cell_width = -1};
    ttt_span rule = ttt_span_trim(rows->rule.text, " \t");
    for (const ttt_row *row = rows->rows; row < rows->rows + rows->count; row++) {
        ttt_span rest = row->text;
        ttt_span field = take_field(&rest, rows->bar, doubled);
        widen(&found.left, field);
        int fields = 1;
        for (; field.end < rest.end; fields++) {
            int width = (int)ttt_span_length(field);
            if (fields > 1) {
                found.uneven |= width == 0 || (found.cell_width >= 0 && width != found.cell_width);
                found.cell_width = larger(found.cell_width, width);
            }
            field = take_field(&rest, rows->bar, doubled);
        }
        widen(&found.right, field);
        found.overhang =
            rule.end ? (int)((rule.end - rows->rule.line) - (field.start - row->line)) : -1;
        found.fields = larger(found.fields, fields);
    }
    return found;
}

/* Too narrow to reach the place where a cell has its mark. */
static bool is_margin(const outline *shape, side beyond) {
    return !beyond.marked && 2 * beyond.width < shape->cell_width;
}

static bool is_cell(const outline *shape, side beyond) {
    return beyond.marked ||
           (!shape->uneven && !is_margin(shape, beyond) && beyond.width <= shape->cell_width);
}

/* Whether the picture allows a column of cells beyond the first bar, or not, and the last. */
static bool allows(const ttt_rows *rows, const outline *shape, bool left, bool right) {
    if ((shape->left.marked && !left) || (shape->right.marked && !right))
        return false;
    bool labels = rows->terms.columns > 0;
    bool framed = is_margin(shape, shape->left) && !shape->right.marked;
    if (framed && left)
        return right && (shape->uneven || (shape->fields == 3 && shape->cell_width <= 3));
    if (framed) /* but the first bar may only set off the labels */
        return !right || labels || (rows->terms.rows > 0 && shape->overhang != 0) ||
               !is_margin(shape, shape->right);
    bool rule_covers_right = !shape->uneven && shape->right.width == 0 &&
                             shape->left.width == shape->cell_width &&
                             shape->overhang == shape->cell_width;
    if (!right)
        return !is_cell(shape, shape->right) && !rule_covers_right;
    return left || !is_cell(shape, shape->left) || (rows->terms.rows > 0 && !labels);
}

static void offer_cells(const ttt_rows *rows, bool doubled, bool left, bool right,
                        ttt_readings *readings) {
    ttt_reading reading;
    ttt_reading_start(&reading, rows->terms);
    for (int i = 0; i < rows->count; i++) {
        ttt_span rest = rows->rows[i].text;
        for (bool first = true, last = false; !last; first = false) {
            ttt_span field = take_field(&rest, rows->bar, doubled);
            last = field.end == rest.end;
            if ((!first || left) && (!last || right))
                ttt_reading_add(&reading, field);
        }
        ttt_reading_end_row(&reading);
    }
    ttt_readings_offer(readings, &reading);
}

/* Three rows like "| X | O |" may be 3x3 with a left border only, less their trailing blanks. */
static void offer_lost_column(const ttt_rows *rows, const outline *shape, ttt_readings *readings) {
    if (rows->count != 3 || shape->fields != 4 || shape->overhang == 0 ||
        !allows(rows, shape, false, false) || allows(rows, shape, true, false))
        return;
    ttt_rows doubtful = *rows;
    ttt_terms_need(&doubtful.terms, TTT_NEEDS_SIZE);
    offer_cells(&doubtful, false, false, true, readings);
}

/* "| X   O |" has bars only at its ends. */
static void offer_inside_frame(const ttt_rows *rows, bool doubled, ttt_readings *readings) {
    ttt_rows inside = *rows;
    inside.layout = TTT_LAYOUT_FRAMED;
    inside.gaps = TTT_NEEDS_NOTHING;
    if (ttt_rows_contain(rows, "-")) /* a row of "|---|" has passed for a rule */
        ttt_terms_need(&inside.terms, TTT_NEEDS_SQUARE);
    for (ttt_row *row = inside.rows; row < inside.rows + inside.count; row++) {
        ttt_span rest = row->text;
        take_field(&rest, rows->bar, doubled);
        row->text = take_field(&rest, rows->bar, doubled);
    }
    ttt_split_rows(&inside, readings);
}

/* "|X| |O| | |" may be three cells, each in a box of its own. */
static void offer_boxes(const ttt_rows *rows, ttt_readings *readings) {
    ttt_reading reading;
    ttt_reading_start(&reading, rows->terms);
    for (int i = 0; i < rows->count; i++) {
        ttt_span rest = ttt_span_trim(rows->rows[i].text, " \t");
        for (bool first = true; !ttt_span_is_empty(rest); first = false) {
            ttt_span gap = take_field(&rest, rows->bar, false);
            if (!ttt_span_is(gap, first ? "" : " ") || ttt_span_is_empty(rest))
                return;
            ttt_reading_add(&reading, take_field(&rest, rows->bar, false));
        }
        ttt_reading_end_row(&reading);
    }
    if (reading.rows == reading.columns)
        ttt_readings_offer(readings, &reading);
}

/* Whether every bar between two cells has another beside it. */
static bool has_doubled_bars(const ttt_rows *rows) {
    for (int i = 0; i < rows->count; i++) {
        ttt_span text = ttt_span_trim(rows->rows[i].text, " \t");
        bool any = false;
        for (const char *at = text.start; at < text.end; at++) {
            if (*at != rows->bar)
                continue;
            bool pair = at + 1 < text.end && at[1] == rows->bar;
            if (!pair && at > text.start && at + 1 < text.end)
                return false;
            any |= pair;
            at += pair;
        }
        if (!any)
            return false;
    }
    return true;
}

void ttt_split_at_bars(const ttt_rows *rows, ttt_readings *readings) {
    for (int doubled = 0; doubled <= has_doubled_bars(rows); doubled++) {
        outline shape = measure(rows, doubled);
        if (shape.fields == 3 && allows(rows, &shape, false, false))
            offer_inside_frame(rows, doubled, readings);
        else if (!doubled && allows(rows, &shape, false, false))
            offer_boxes(rows, readings);
        if (!doubled)
            offer_lost_column(rows, &shape, readings);
        for (int left = 0; left <= 1; left++)
            for (int right = 0; right <= 1; right++)
                if (allows(rows, &shape, left, right))
                    offer_cells(rows, doubled, left, right, readings);
    }
}
