/* The pupils are right, but for the habits and faults that their arguments name. */
#include <stdbool.h>
#include <string.h>

static char **traits;

static inline bool has(const char *trait) {
    for (char **given = traits; *given; given++)
        if (strcmp(*given, trait) == 0)
            return true;
    return false;
}
