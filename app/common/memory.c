#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

#include "common/report.h"

void *resize_or_exit(void *memory, size_t size) {
    void *resized = realloc(memory, size);
    if (!resized)
        exit(report("out of memory"));
    return resized;
}

char *copy_or_exit(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(resize_or_exit(NULL, size), text, size);
}

/* The room doubles, so it is used up whenever the count is a power of two. */
void *make_room(void *items, int count, size_t item_size) {
    bool full = (count & (count - 1)) == 0;
    return full ? resize_or_exit(items, (count > 0 ? 2 * (size_t)count : 1) * item_size) : items;
}
