/* Builds text in a caller's buffer, with the contract of snprintf. */
#ifndef TTT_BASE_WRITER_H
#define TTT_BASE_WRITER_H

#include "base/error.h"

typedef struct {
    char *text;
    size_t size;
    size_t length; /* of everything written, whether or not it fitted */
} ttt_writer;

ttt_writer ttt_writer_on(char *text, size_t size);
void ttt_write_char(ttt_writer *writer, char character);
void ttt_write(ttt_writer *writer, const char *format, ...) TTT_PRINTF(2, 3);

#endif
