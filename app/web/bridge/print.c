/* The little JSON that the bridge needs. */
#include "bridge.h"

void print_string(const char *text) {
    putchar('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
            printf("\\u%04x", (unsigned)*text);
        else
            putchar(*text);
    }
    putchar('"');
}

void print_error(const ttt_error *error) {
    printf("{\"line\":%d,\"error\":", error->line);
    print_string(error->message);
    puts("}");
}

void print_cell(const ttt_board *board, ttt_cell cell) {
    printf("%d", cell.row * ttt_board_columns(board) + cell.column);
}

void print_cells(const ttt_board *board, const ttt_cell *cells, int count) {
    putchar('[');
    for (int index = 0; index < count; index++) {
        print_separator(index);
        print_cell(board, cells[index]);
    }
    putchar(']');
}

void print_separator(int index) {
    if (index > 0)
        putchar(',');
}

const char *boolean(bool value) {
    return value ? "true" : "false";
}

void EXPORT(web_flush)(void) {
    fflush(stdout);
}
