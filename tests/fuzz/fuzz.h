/* What the fuzzers share. Beyond not crashing, each checks what its reader promises. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdlib.h>
#include <string.h>

#include <ttt/ttt.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds) {
    if (!holds)
        abort();
}

/* Escaping changes nothing in text that is safe to show. */
static inline void require_safe(const char *text) {
    require(ttt_escape(text, strlen(text), NULL, 0) == strlen(text));
}

/* The input is a first byte that picks the board and the numbering, and then the text. */
typedef struct {
    int rows, columns;
    ttt_numbering numbering;
    char *text; /* to free() */
    size_t length;
} fuzz_case;

static inline fuzz_case case_of(const uint8_t *data, size_t size) {
    static const int shapes[][2] = {{3, 3}, {2, 2}, {4, 6}, {10, 9}, {20, 20}};
    int choice = size > 0 ? data[0] : 0;
    size_t length = size > 0 ? size - 1 : 0;
    char *text = calloc(length + 1, 1);
    require(text != NULL);
    if (length > 0)
        memcpy(text, data + 1, length);
    return (fuzz_case){shapes[choice % 5][0], shapes[choice % 5][1],
                       (ttt_numbering)(choice / 5 % 5), text, length};
}

#endif
