#include "text/grid.h"

#include "base/error.h"

static const char row_ends[] = "/\r\n]}";
static const char padding[] = " \t\"'";

typedef struct {
    bool blanks_are_cells;
    bool numeric;     /* 1, -1 and 0 rather than letters */
    bool barred;      /* with | between cells, as boards are printed */
    bool marks_empty; /* with . or the like, rather than a blank, for an empty cell */
    bool tabbed;      /* with tabs between cells, as spreadsheets copy them */
    bool labelled;    /* printed with row and column numbers */
    ttt_grid *grid;
    int count;
    ttt_error *error;
} grid_reader;

static bool has_only(ttt_span text, const char *set) {
    return ttt_span_is_empty(ttt_span_trim(text, set));
}

static bool is_numeric(ttt_span text) {
    for (const char *at = text.start; at < text.end; at++) {
        bool minus_one = *at == '-' && at + 1 < text.end && at[1] == '1';
        if (!minus_one && !ttt_is_one_of(*at, "012 \t\r\n,;|/[]{}\"'"))
            return false;
    }
    return ttt_span_contains(text, "012");
}

static bool has_tab_after_cell(ttt_span text) {
    for (const char *at = text.start; at + 1 < text.end; at++)
        if (at[1] == '\t' && !ttt_is_one_of(*at, " \t\r\n"))
            return true;
    return false;
}

/* A line between the rows of a printed board, like "-----" or "---|---", but not "-|-|-". */
static bool is_rule(ttt_span row) {
    bool stroke = false;
    for (const char *at = row.start; at + 1 < row.end; at++)
        stroke |= at[0] == at[1] && ttt_is_one_of(*at, "-=");
    return has_only(row, stroke ? "-+=_| \t" : "-+=_ \t");
}

static ttt_code add(grid_reader *reader, ttt_mark mark) {
    if (reader->count == TTT_MAX_CELLS)
        return ttt_fail(reader->error, TTT_ERROR_SYNTAX, "a board has at most %d cells",
                        TTT_MAX_CELLS);
    reader->grid->cells[reader->count++] = mark;
    return TTT_OK;
}

static ttt_code add_cell(grid_reader *reader, ttt_span cell) {
    if (reader->numeric && (ttt_span_is(cell, "1") || ttt_span_is(cell, "-1")))
        return add(reader, ttt_span_is(cell, "1") ? TTT_X : TTT_O);
    if (ttt_span_is(cell, "0"))
        return add(reader, reader->numeric ? TTT_EMPTY : TTT_O);
    if (ttt_span_is(cell, "x") || ttt_span_is(cell, "o"))
        return add(reader, ttt_span_is(cell, "x") ? TTT_X : TTT_O);
    if (ttt_span_length(cell) <= 1 && has_only(cell, ".-_bB "))
        return add(reader, TTT_EMPTY);
    /* A printed board may show each free cell's own number. */
    char own_number[12];
    snprintf(own_number, sizeof own_number, "%d", reader->count + 1);
    if (reader->barred && ttt_span_is(cell, own_number))
        return add(reader, TTT_EMPTY);
    return ttt_fail(reader->error, TTT_ERROR_SYNTAX, "\"%s\" is not a cell; %s",
                    ttt_span_quote(cell).text,
                    reader->numeric ? "in numbers, write 1 for X, -1 for O and 0 for empty"
                                    : "write a board with x, o and . such as xo./.x./...");
}

/* Cells with a separator between them, so that a blank one is plain to see. */
static ttt_code read_fields(grid_reader *reader, ttt_span row, const char *separators) {
    /* The game prints no border, so " |X| " is three cells. */
    bool as_printed = reader->labelled || (row.start[0] == ' ' && row.end[-1] == ' ');
    if (!reader->blanks_are_cells && !as_printed) {
        row = ttt_span_trim(row, " \t");
        if (ttt_span_length(row) > 2 && row.start[0] == '|' && row.end[-1] == '|')
            row = (ttt_span){row.start + 1, row.end - 1};
    }
    for (;;) {
        ttt_span field = ttt_span_take(&row, separators);
        ttt_code code = add_cell(reader, ttt_span_trim(field, padding));
        if (code != TTT_OK || field.end == row.end)
            return code;
    }
}

/* Cells a character each, but for "-1" and characters of several bytes. */
static ttt_code read_run(grid_reader *reader, ttt_span row) {
    ttt_code code = TTT_OK;
    while (code == TTT_OK && !ttt_span_is_empty(row)) {
        ttt_span cell = {row.start, row.start + 1};
        if (reader->numeric && *cell.start == '-')
            cell.end++;
        while (cell.end < row.end && (*cell.end & 0xC0) == 0x80)
            cell.end++;
        row.start = cell.end;
        bool space_is_cell = reader->blanks_are_cells && !reader->numeric;
        if (!has_only(cell, padding) || (space_is_cell && *cell.start == ' '))
            code = add_cell(reader, cell);
    }
    return code;
}

static ttt_code read_row(grid_reader *reader, ttt_span row) {
    if (ttt_span_contains(row, "[{")) {
        while (ttt_span_contains(row, "[{"))
            ttt_span_take(&row, "[{");
    } else if (has_only(row, ", \t") && reader->grid->rows > 0 && row.start[-1] == ']') {
        return TTT_OK; /* the comma between bracketed rows */
    }
    if (reader->barred && is_rule(row))
        return TTT_OK;
    if (reader->barred && reader->count == 0 && has_only(row, "0123456789 \t")) {
        reader->labelled = true; /* these are the column numbers */
        return TTT_OK;
    }
    if (reader->labelled) {
        row = ttt_span_trim(row, " \t");
        ttt_span_take_while(&row, ttt_is_digit);
    }
    if (reader->barred)
        return read_fields(reader, row, "|");
    /* Where empty cells have a sign of their own, a comma at the end of a row is only that. */
    if (ttt_span_contains(row, ",;") && reader->marks_empty)
        while (ttt_span_length(row) > 1 && ttt_is_one_of(row.end[-1], ",; "))
            row.end--;
    if (ttt_span_contains(row, ",;"))
        return read_fields(reader, row, ",;");
    if (reader->tabbed && ttt_span_contains(row, "\t"))
        return read_fields(reader, row, "\t");
    return read_run(reader, row);
}

ttt_code ttt_grid_read(ttt_span text, bool blanks_are_cells, ttt_grid *grid, ttt_error *error) {
    bool numeric = is_numeric(text);
    grid_reader reader = {.blanks_are_cells = blanks_are_cells,
                          .numeric = numeric,
                          .barred = ttt_span_contains(text, "|"),
                          .marks_empty = numeric || ttt_span_contains(text, ".-_bB"),
                          .tabbed = has_tab_after_cell(text),
                          .grid = grid,
                          .error = error};
    grid->rows = grid->columns = 0;
    while (!ttt_span_is_empty(text)) {
        int before = reader.count;
        ttt_code code = read_row(&reader, ttt_span_take(&text, row_ends));
        if (code != TTT_OK)
            return code;
        int length = reader.count - before;
        if (length == 0)
            continue;
        if (grid->rows > 0 && length != grid->columns)
            return ttt_fail(error, TTT_ERROR_SYNTAX,
                            "the rows differ in length: the first has %d cells and row %d has %d",
                            grid->columns, grid->rows + 1, length);
        grid->rows++;
        grid->columns = length;
    }
    if (reader.count == 0)
        return ttt_fail(error, TTT_ERROR_SYNTAX, "there is no board; write one like xo./.x./...");
    return TTT_OK;
}
