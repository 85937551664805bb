/* Reading a line of bounded length. */
#include <errno.h>
#include <string.h>

#include <ttt/console.h>

#include "base/error.h"

/* A line past the limit is read to its end, so that the next can be served. But some inputs,
 * such as /dev/zero, have no end, and this many bytes without one is taken for that. */
enum { ENDLESS = 16 * TTT_MAX_FILE };

/* The next byte, with any line end as '\n'. Text that was converted twice has CR CR LF. */
static int next_byte(FILE *in) {
    int character = getc(in);
    if (character != '\r')
        return character;
    while (character == '\r')
        character = getc(in);
    if (character != '\n' && character != EOF)
        ungetc(character, in);
    return '\n';
}

ttt_code ttt_read_line(FILE *in, char line[TTT_MAX_LINE + 1], ttt_error *error) {
    size_t length = 0;
    int character;
    while ((character = next_byte(in)) != EOF && character != '\n') {
        if (length < TTT_MAX_LINE)
            line[length] = (char)character;
        if (++length > ENDLESS)
            return ttt_fail(error, TTT_ERROR_IO, "a line goes on and on; the limit is 64 KiB");
    }
    if (character == EOF && ferror(in))
        return ttt_fail(error, TTT_ERROR_IO, "cannot read the input: %s", strerror(errno));
    if (character == EOF && length == 0)
        return ttt_fail(error, TTT_ERROR_END, "the input ended");
    if (length > TTT_MAX_LINE)
        return ttt_fail(error, TTT_ERROR_TOO_LONG, "the line is longer than 64 KiB");
    line[length] = '\0';
    if (strlen(line) < length)
        return ttt_fail(error, TTT_ERROR_SYNTAX,
                        "the line holds a NUL byte, as UTF-16 does; save the input as UTF-8");
    return TTT_OK;
}
