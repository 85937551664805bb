/* Memory for work that has no use in going on without it. */
#ifndef COMMON_MEMORY_H
#define COMMON_MEMORY_H

#include <stddef.h>

/* As realloc and strdup, but a failure ends the program with a clean error. */
void *resize_or_exit(void *memory, size_t size);
char *copy_or_exit(const char *text);

/* Returns an array of `count` items with room for one more. It must have grown from NULL in no
 * other way. */
void *make_room(void *items, int count, size_t item_size);

#endif
