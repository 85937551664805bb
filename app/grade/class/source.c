#include "grade/class/source.h"

#include <ctype.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "grade/class/files.h"

enum { DEEPEST = 8 }; /* braces, for a class with a main method */

class_language class_language_of(const char *path) {
    const char *extension = class_extension(path);
    if (class_is_one_of(extension, ".c .cpp .cc .cxx .c++"))
        return CLASS_C;
    if (class_is_one_of(extension, ".java"))
        return CLASS_JAVA;
    return class_is_one_of(extension, ".py") ? CLASS_PYTHON : CLASS_NO_LANGUAGE;
}

/* The text as UTF-8, to free(), or NULL if it is not in that encoding. */
static char *decode(const char *encoding, char *bytes, size_t length) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr) */
        return NULL;
    size_t room = 3 * length;
    char *text = resize_or_exit(NULL, room + 1);
    char *end = text;
    bool whole = iconv(converter, &bytes, &length, &end, &room) != (size_t)-1;
    *end = '\0';
    iconv_close(converter);
    if (whole)
        return text;
    free(text);
    return NULL;
}

/* C keeps its 8-bit text, since a character constant must stay one byte. */
static char *read_as_utf8(const char *path, class_language language) {
    size_t length;
    char *bytes = class_read_file(path, &length);
    if (!bytes)
        return NULL;
    bool wide = strncmp(bytes, "\xff\xfe", 2) == 0 || strncmp(bytes, "\xfe\xff", 2) == 0;
    if (language == CLASS_C && !wide)
        return bytes;
    size_t mark = strncmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    char *text = decode(wide ? "UTF-16" : "UTF-8", bytes + mark, length - mark);
    if (!text)
        text = decode("ISO-8859-1", bytes, length);
    if (text)
        class_write_file(path, text, strlen(text));
    free(bytes);
    return text;
}

static bool is_in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || letter == '$' || (letter & 0x80);
}

/* Moves `*at` past the next token and copies it: a name, a quoted string or one other character.
 * It skips spaces and C's comments. False at the end. */
static bool next_token(const char **at, char token[CLASS_NAME_SIZE]) {
    const char *start = *at + strspn(*at, " \t\r\n\f");
    while (start[0] == '/' && (start[1] == '/' || start[1] == '*')) {
        const char *closing = start[1] == '/' ? "\n" : "*/";
        const char *closed = strstr(start + 2, closing);
        start = closed ? closed + strlen(closing) : start + strlen(start);
        start += strspn(start, " \t\r\n\f");
    }
    if (!*start)
        return false;
    const char *end = start + 1;
    if (strncmp(start, "\"\"\"", 3) == 0 && strstr(start + 3, "\"\"\"")) {
        end = strstr(start + 3, "\"\"\"") + 3;
    } else if (*start == '"' || *start == '\'') {
        while (*end && *end != *start && *end != '\n')
            end += end[0] == '\\' && end[1] ? 2 : 1;
        end += *end == *start;
    } else {
        while (is_in_name(*start) && is_in_name(*end))
            end++;
    }
    snprintf(token, CLASS_NAME_SIZE, "%.*s", (int)(end - start), start);
    *at = end;
    return true;
}

static bool is(const char *token, const char *word) {
    return strcmp(token, word) == 0;
}

static bool comes_next(const char *at, const char *word) {
    char token[CLASS_NAME_SIZE];
    return next_token(&at, token) && is(token, word);
}

static void mention(class_source *source, const char *name) {
    if (is_in_name(name[0]) && !class_list_has(&source->mentions, name))
        class_list_add(&source->mentions, "%s", name);
}

static void append(char text[CLASS_NAME_SIZE], const char *more) {
    size_t length = strlen(text);
    snprintf(text + length, CLASS_NAME_SIZE - length, "%s", more);
}

static void write_stem(const char *path, char stem[CLASS_NAME_SIZE]) {
    const char *name = class_file_name(path);
    snprintf(stem, CLASS_NAME_SIZE, "%.*s", (int)(class_extension(name) - name), name);
}

static void read_package(const char *at, char package[CLASS_NAME_SIZE]) {
    char token[CLASS_NAME_SIZE];
    while (next_token(&at, token) && !is(token, ";"))
        append(package, token);
    append(package, ".");
}

static void skim_java(class_source *source, const char *at) {
    /* The name that the virtual machine has for the type at each depth, after the package's. */
    char scopes[DEEPEST + 1][CLASS_NAME_SIZE] = {""};
    char token[CLASS_NAME_SIZE];
    char last[CLASS_NAME_SIZE] = "";
    bool is_public = false;
    bool in_public = false; /* of several main methods, the public class's is the one */
    for (int depth = 0; next_token(&at, token); memcpy(last, token, sizeof last)) {
        mention(source, token);
        depth += is(token, "{") - (is(token, "}") && depth > 0);
        is_public = is(token, "public") || (is_public && is_in_name(token[0]));
        if (depth >= DEEPEST)
            continue;
        if (is(token, "package")) {
            read_package(at, scopes[0]);
        } else if (is_in_name(token[0]) && (is(last, "class") || is(last, "interface") ||
                                            is(last, "enum") || is(last, "record"))) {
            memcpy(scopes[depth + 1], scopes[depth], CLASS_NAME_SIZE);
            append(scopes[depth + 1], depth > 0 ? "$" : "");
            append(scopes[depth + 1], token);
            if (depth == 0) {
                class_list_add(&source->provides, "%s", token);
                in_public = is_public;
            }
            if (depth == 0 && is_public)
                memcpy(source->public_type, token, CLASS_NAME_SIZE);
        } else if (is(last, "void") && is(token, "main") && comes_next(at, "(") &&
                   (in_public || !source->has_main)) {
            source->has_main = true;
            if (depth > 0)
                memcpy(source->main_class, scopes[depth], CLASS_NAME_SIZE);
            else /* since Java 21, a file needs no class */
                write_stem(source->path, source->main_class);
        }
    }
}

static void skim_c(class_source *source, const char *at) {
    class_list_add(&source->provides, "%s", class_file_name(source->path));
    char token[CLASS_NAME_SIZE];
    char last[CLASS_NAME_SIZE] = "";
    for (int depth = 0; next_token(&at, token); memcpy(last, token, sizeof last)) {
        depth += is(token, "{") - is(token, "}");
        source->has_main |= depth <= 0 && is(token, "main") && comes_next(at, "(");
        if (is(last, "include") && token[0] == '"') {
            token[strlen(token) - 1] = '\0';
            mention(source, class_file_name(token + 1));
        }
    }
}

static void skim_python(class_source *source, char *text) {
    char name[CLASS_NAME_SIZE];
    write_stem(source->path, name);
    class_list_add(&source->provides, "%s", name);
    source->has_main = !is(name, "__init__") && strncmp(name, "test_", strlen("test_")) != 0;
    char *rest;
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        char token[CLASS_NAME_SIZE];
        if (comes_next(line, "import") || comes_next(line, "from"))
            for (const char *at = line; next_token(&at, token);)
                mention(source, token);
    }
}

class_source class_source_read(const char *path) {
    class_source source = {.path = path, .language = class_language_of(path)};
    char *text = read_as_utf8(path, source.language);
    char token[CLASS_NAME_SIZE];
    for (const char *at = text; at && next_token(&at, token);)
        source.tokens++;
    if (text && source.language == CLASS_JAVA)
        skim_java(&source, text);
    else if (text && source.language == CLASS_PYTHON)
        skim_python(&source, text);
    else if (text)
        skim_c(&source, text);
    free(text);
    return source;
}

bool class_source_uses(const class_source *user, const class_source *used) {
    for (int i = 0; i < used->provides.count; i++) {
        const char *name = used->provides.items[i];
        if (class_list_has(&user->mentions, name) && !class_list_has(&user->provides, name))
            return true;
    }
    return false;
}

void class_source_free(class_source *source) {
    class_list_free(&source->provides);
    class_list_free(&source->mentions);
}
