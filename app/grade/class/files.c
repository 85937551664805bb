#include "grade/class/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "common/memory.h"

const char *class_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *class_extension(const char *path) {
    const char *dot = strrchr(class_file_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool class_is_one_of(const char *word, const char *words) {
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == strlen(word) && strncasecmp(word, words, length) == 0)
            return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

bool class_is_clutter(const char *name) {
    return name[0] == '.' ||
           class_is_one_of(name, "__MACOSX Thumbs.db desktop.ini __pycache__ venv site-packages "
                                 "node_modules CMakeFiles") ||
           class_is_one_of(class_extension(name), ".class .pyc .o .obj .exe .pdb .ilk");
}

char *class_read_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    struct stat about;
    size_t size = fstat(fileno(file), &about) == 0 ? (size_t)about.st_size : 0;
    char *bytes = resize_or_exit(NULL, size + 1);
    *length = fread(bytes, 1, size, file);
    bytes[*length] = '\0';
    if (ferror(file)) {
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
    return bytes;
}

int class_write_file(const char *path, const char *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return errno;
    bool whole = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && whole ? 0 : errno;
}

typedef struct {
    const char *to;
    class_list *files;
    off_t bytes;
} copying;

static bool join(char path[PATH_MAX], const char *folder, const char *name) {
    return snprintf(path, PATH_MAX, "%s%s%s", folder, *folder ? "/" : "", name) < PATH_MAX;
}

static int is_work(const struct dirent *entry) {
    return !class_is_clutter(entry->d_name);
}

static int copy_entry(copying *copy, const char *from, const struct stat *about, const char *place);

static int copy_folder(copying *copy, const char *from, const char *place) {
    struct dirent **entries;
    int count = scandir(from, &entries, is_work, alphasort);
    if (count < 0)
        return errno;
    int cause = 0;
    for (int i = 0; i < count && !cause; i++) {
        char source[PATH_MAX];
        char inner[PATH_MAX];
        struct stat about;
        if (!join(source, from, entries[i]->d_name) || !join(inner, place, entries[i]->d_name))
            cause = ENAMETOOLONG;
        else if (lstat(source, &about) != 0)
            cause = errno;
        else if (count == 1 && !*place && S_ISDIR(about.st_mode)) /* it only wraps the rest */
            cause = copy_folder(copy, source, place);
        else
            cause = copy_entry(copy, source, &about, inner);
    }
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return cause;
}

/* `place` is the path of the copy within the copy's folder. */
static int copy_entry(copying *copy, const char *from, const struct stat *about,
                      const char *place) {
    char target[PATH_MAX];
    if (!join(target, copy->to, place))
        return ENAMETOOLONG;
    if (S_ISDIR(about->st_mode))
        return mkdir(target, 0700) == 0 || errno == EEXIST ? copy_folder(copy, from, place) : errno;
    if (!S_ISREG(about->st_mode))
        return 0;
    copy->bytes += about->st_size;
    if (copy->bytes > (off_t)CLASS_MAX_MEGABYTES << 20 || copy->files->count == CLASS_MAX_FILES)
        return EFBIG;
    size_t length;
    char *bytes = class_read_file(from, &length);
    int cause = bytes ? class_write_file(target, bytes, length) : errno;
    free(bytes);
    if (!class_list_has(copy->files, place))
        class_list_add(copy->files, "%s", place);
    return cause;
}

int class_copy_files(const char *from, const char *to, class_list *files) {
    copying copy = {.to = to, .files = files};
    struct stat about;
    if (stat(from, &about) != 0)
        return errno;
    return S_ISDIR(about.st_mode) ? copy_folder(&copy, from, "")
                                  : copy_entry(&copy, from, &about, class_file_name(from));
}
