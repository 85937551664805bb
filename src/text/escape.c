/* Showing untrusted bytes. */
#include <string.h>

#include <ttt/text.h>

#include "base/writer.h"

/* Control characters, and those that break a line or reverse the text around them. */
static bool is_unsafe(uint32_t point) {
    return point < 0x20 || (point >= 0x7F && point < 0xA0) ||
           (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
}

/* The length of the safe, valid UTF-8 character at `bytes`, or 0 if there is none. */
static size_t safe_length(const unsigned char *bytes, size_t left) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80)
        return is_unsafe(bytes[0]) ? 0 : 1;
    size_t length = 2 + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || length > left)
        return 0;
    uint32_t point = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        point = point << 6 | (bytes[i] & 0x3FU);
    }
    bool valid =
        point >= smallest[length] && point <= 0x10FFFF && (point < 0xD800 || point > 0xDFFF);
    return valid && !is_unsafe(point) ? length : 0;
}

size_t ttt_escape(const char *bytes, size_t length, char *text, size_t size) {
    static const char dots[] = "...";
    ttt_writer out = ttt_writer_on(text, size);
    size_t cut = 0; /* the last gap between characters with room after it for the dots */
    for (size_t i = 0; i < length;) {
        size_t safe = safe_length((const unsigned char *)bytes + i, length - i);
        if (safe == 0)
            ttt_write(&out, "\\x%02x", (unsigned char)bytes[i++]);
        for (; safe > 0; safe--)
            ttt_write_char(&out, bytes[i++]);
        if (out.length + sizeof dots <= size)
            cut = out.length;
    }
    if (out.length >= size && size > 0)
        snprintf(text + cut, size - cut, "%.*s", (int)(size - cut - 1), dots);
    return out.length;
}
