#include "common/trim.h"

#include <ctype.h>
#include <string.h>

char *skip_spaces(char *text) {
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

char *trim(char *text) {
    for (size_t length = strlen(text); length > 0 && isspace((unsigned char)text[length - 1]);)
        text[--length] = '\0';
    return skip_spaces(text);
}
