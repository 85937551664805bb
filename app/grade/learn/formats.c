#include "grade/learn/formats.h"

/* The first that works best is taken. Counting from 1 comes before counting from 0, which can seem
 * to work where an index of -1 is allowed. Two lines come before one, which C and Java also accept
 * for them, but only two let the program refuse a row before it asks for the column. */
static const grade_format USUAL[] = {
    {.template = "{cell}", .first = 1},
    {.template = "{row}\\n{col}", .first = 1},
    {.template = "{row}\\n{col}", .first = 0},
    {.template = "{row} {col}", .first = 1},
    {.template = "{row} {col}", .first = 0},
    {.template = "{cell}", .first = 0},
    {.template = "{row},{col}", .first = 1},
    {.template = "{row},{col}", .first = 0},
    {.template = "{row}{col}", .first = 1, .row_letter = 'a'},
    {.template = "{row}{col}", .first = 1, .row_letter = 'A'},
    {.template = "{row}{col}", .first = 1, .column_letter = 'a'},
    {.template = "{row}{col}", .first = 1, .column_letter = 'A'},
    {.template = "{row}{col}", .first = 1},
    {.template = "{row}{col}", .first = 0},
    {.template = "{row}\\n{col}", .first = 1, .row_letter = 'a'},
    {.template = "{row}\\n{col}", .first = 1, .row_letter = 'A'},
    {.template = "{row} {col}", .first = 1, .row_letter = 'a'},
    {.template = "{row} {col}", .first = 1, .row_letter = 'A'},
    {.template = "{row} {col}", .first = 1, .column_letter = 'a'},
    {.template = "{row} {col}", .first = 1, .column_letter = 'A'},
    {.template = "{row} {col}", .first = 1, .row_letter = 'a', .column_letter = 'A'},
    {.template = "{row} {col}", .first = 1, .row_letter = 'A', .column_letter = 'a'},
    {.template = "{row}\\n{col}", .first = 1, .column_letter = 'a'},
    {.template = "{row}\\n{col}", .first = 1, .column_letter = 'A'},
    {.template = "{row}, {col}", .first = 1},
    {.template = "{row}, {col}", .first = 0},
    {.template = "{row}{col}", .first = 0, .row_letter = 'a'},
    {.template = "{row}{col}", .first = 0, .row_letter = 'A'},
    {.template = "{cell}", .cell_letter = 'a'},
    {.template = "{cell}", .cell_letter = 'A'},
};

enum { COMMON_COUNT = 6, USUAL_COUNT = sizeof USUAL / sizeof *USUAL };

_Static_assert(2 * USUAL_COUNT < GRADE_MAX_FORMATS, "the search adds one to the list");

static bool suits(const grade_settings *settings, const grade_format *format) {
    if (!settings->numbering)
        return true;
    ttt_numbering numbering = *settings->numbering;
    bool cells = numbering == TTT_NUMBERING_CELLS || numbering == TTT_NUMBERING_INDEX;
    bool from_zero = numbering == TTT_NUMBERING_ZERO || numbering == TTT_NUMBERING_INDEX;
    if (format->first == from_zero)
        return false;
    if (numbering == TTT_NUMBERING_LETTERS)
        return format->row_letter || format->column_letter;
    return settings->template || cells == grade_format_numbers_cells(format);
}

/* Where the board is not square, the column first is a format of its own. */
void grade_list_formats(const grade_settings *settings, grade_formats *list) {
    const char *template = settings->template;
    bool letters = settings->numbering && *settings->numbering == TTT_NUMBERING_LETTERS;
    const grade_format given[] = {
        {.template = template, .first = 1, .column_letter = letters ? 'a' : 0},
        {.template = template}};
    bool oblong = ttt_board_rows(settings->board) != ttt_board_columns(settings->board);
    list->count = 0;
    for (int swapped = 0; swapped <= (!template && oblong); swapped++)
        for (int i = 0; i < (template ? 2 : USUAL_COUNT); i++) {
            grade_format *format = &list->formats[list->count];
            *format = template ? given[i] : USUAL[i];
            format->orientation = swapped ? GRADE_COLUMN_FIRST : 0;
            list->count += suits(settings, format);
            if (!swapped && i < COMMON_COUNT)
                list->common = list->count;
        }
}
