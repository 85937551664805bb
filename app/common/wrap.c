#include "common/wrap.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void print_wrapped(int indent, const char *text) {
    for (int room = 80 - indent; (int)strlen(text) > room;) {
        int length = room;
        while (length > 1 && (text[length] != ' ' || isdigit((unsigned char)text[length - 1])))
            length--;
        printf("%.*s\n%*s", length, text, indent, "");
        text += length + 1;
    }
    puts(text);
}
