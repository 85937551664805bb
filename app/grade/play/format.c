#include "grade/play/format.h"

#include <string.h>

static bool take(const char **text, const char *prefix) {
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

const char *grade_check_template(const char *template) {
    if (strlen(template) > GRADE_MAX_TEMPLATE)
        return "is too long";
    if (!strstr(template, "{cell}") && !(strstr(template, "{row}") && strstr(template, "{col}")))
        return "needs {row} and {col}, or {cell}";
    for (const char *next = strchr(template, '{'); next; next = strchr(next, '{'))
        if (!take(&next, "{row}") && !take(&next, "{col}") && !take(&next, "{cell}"))
            return "knows only {row}, {col} and {cell}";
    return NULL;
}

bool grade_format_numbers_cells(const grade_format *format) {
    return strstr(format->template, "{cell}") != NULL;
}

/* A line break at the very end adds no line: every move ends with Enter anyway. */
static bool take_newline(const char **template) {
    return (take(template, "\\n") || take(template, "\n")) && **template != '\0';
}

int grade_format_lines(const grade_format *format) {
    int lines = 1;
    for (const char *next = format->template; *next;) {
        if (take_newline(&next))
            lines++;
        else if (*next)
            next++;
    }
    return lines;
}

ttt_cell grade_orient(const ttt_board *board, int orientation, ttt_cell cell) {
    if (orientation & GRADE_COLUMN_FIRST)
        cell = (ttt_cell){cell.column, cell.row};
    if (orientation & GRADE_BOTTOM_UP)
        cell.row = ttt_board_rows(board) - 1 - cell.row;
    return cell;
}

/* Fills in {row}, {col} and {cell}, each from 0. A cell's number is off the board only at its two
 * ends, for which the rows above and below stand. */
static void count_from_zero(const grade_format *format, const ttt_board *board, ttt_cell cell,
                            int values[3]) {
    int rows = ttt_board_rows(board);
    int columns = ttt_board_columns(board);
    int row = format->orientation & GRADE_BOTTOM_UP ? rows - 1 - cell.row : cell.row;
    bool swapped = format->orientation & GRADE_COLUMN_FIRST;
    values[0] = swapped ? cell.column : row;
    values[1] = swapped ? row : cell.column;
    values[2] = values[0] * (swapped ? rows : columns) + values[1];
    if (cell.row < 0 || cell.row >= rows)
        values[2] = cell.row < 0 ? cell.row : rows * columns + cell.row - rows;
}

bool grade_format_move(const grade_format *format, const ttt_board *board, ttt_cell cell,
                       char newline, char text[GRADE_MOVE_SIZE]) {
    static const char *const PLACES[] = {"{row}", "{col}", "{cell}"};
    const char letters[] = {format->row_letter, format->column_letter, format->cell_letter};
    bool joined = strstr(format->template, "}{") != NULL;
    bool possible = true;
    int values[3];
    count_from_zero(format, board, cell, values);
    size_t length = 0;
    for (const char *next = format->template; *next;) {
        int place = 0;
        while (place < 3 && !take(&next, PLACES[place]))
            place++;
        if (place < 3 && letters[place]) {
            text[length++] = (char)(letters[place] + values[place]);
            possible &= values[place] >= 0;
        } else if (place < 3) {
            int number = values[place] + format->first;
            length += (size_t)snprintf(text + length, GRADE_MOVE_SIZE - length, "%d", number);
            possible &= number >= 0 || !joined;
        } else if (take_newline(&next)) {
            text[length++] = newline;
        } else if (*next) {
            text[length++] = *next++;
        }
    }
    text[length] = '\0';
    return possible;
}

void grade_format_fill(const grade_format *format, char letter, char text[GRADE_MOVE_SIZE]) {
    size_t length = 0;
    for (const char *next = format->template; *next;) {
        if (take(&next, "{row}") || take(&next, "{col}") || take(&next, "{cell}"))
            text[length++] = letter;
        else if (take_newline(&next))
            text[length++] = '\n';
        else if (*next)
            text[length++] = *next++;
    }
    text[length] = '\0';
}

void grade_format_describe(const grade_format *format, const ttt_board *board, grade_text *text) {
    bool cells = grade_format_numbers_cells(format);
    bool swapped = format->orientation & GRADE_COLUMN_FIRST;
    if (cells) {
        grade_append(text, "a cell's %s%s", format->cell_letter ? "letter" : "number",
                     swapped ? ", column by column" : "");
    } else {
        swapped ^= strstr(format->template, "{col}") < strstr(format->template, "{row}");
        grade_append(text, "%s%s", swapped ? "the column and row" : "the row and column",
                     grade_format_lines(format) > 1 ? " on separate lines" : "");
    }
    char example[GRADE_MOVE_SIZE];
    char quoted[GRADE_MOVE_SIZE];
    grade_format_move(format, board, (ttt_cell){0, ttt_board_columns(board) - 1}, ' ', example);
    grade_quote(example, quoted, sizeof quoted);
    if (!format->cell_letter && !(format->row_letter && format->column_letter))
        grade_append(text, ", from %d", format->first);
    grade_append(text, "%s (the top right corner is \"%s\")",
                 format->orientation & GRADE_BOTTOM_UP ? " at the bottom" : "", quoted);
}
