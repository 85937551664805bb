#include "base/writer.h"

#include <stdarg.h>
#include <stdio.h>

ttt_writer ttt_writer_on(char *text, size_t size) {
    if (size > 0)
        text[0] = '\0';
    return (ttt_writer){text, size, 0};
}

void ttt_write_char(ttt_writer *writer, char character) {
    if (writer->length + 1 < writer->size) {
        writer->text[writer->length] = character;
        writer->text[writer->length + 1] = '\0';
    }
    writer->length++;
}

void ttt_write(ttt_writer *writer, const char *format, ...) {
    size_t room = writer->length < writer->size ? writer->size - writer->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(room ? writer->text + writer->length : NULL, room, format, arguments);
    va_end(arguments);
    if (length > 0)
        writer->length += (size_t)length;
}
