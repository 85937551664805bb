#include "store/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

ttt_code file_error(ttt_error *error, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    *error = (ttt_error){.code = TTT_ERROR_IO};
    ttt_escape(message, strlen(message), error->message, sizeof error->message);
    return TTT_ERROR_IO;
}

FILE *open_input(const char *path, ttt_error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        file_error(error, "%s", strerror(errno));
    return file;
}

void close_input(FILE *file) {
    if (file != stdin)
        fclose(file);
}

ttt_code load_file(ttt_session *session, const char *path, ttt_numbering numbering,
                   ttt_note_fn *note, void *context, ttt_error *error) {
    static char bytes[TTT_MAX_FILE + 1]; /* one too many tells the library that it is too long */
    FILE *file = open_input(path, error);
    if (!file)
        return TTT_ERROR_IO;
    size_t length = fread(bytes, 1, sizeof bytes, file);
    ttt_code code = ferror(file)
                        ? file_error(error, "%s", strerror(errno))
                        : ttt_session_load(session, bytes, length, numbering, note, context, error);
    close_input(file);
    return code;
}

void read_small_file(const char *path, char text[TTT_TEXT_SIZE]) {
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    size_t length = file ? fread(text, 1, TTT_TEXT_SIZE, file) : 0;
    text[length < TTT_TEXT_SIZE && !memchr(text, '\0', length) ? length : 0] = '\0';
    if (file)
        fclose(file);
}

const char *typed_path(const char *typed, char path[PATH_MAX]) {
    int length = (int)strlen(typed);
    if (length > 2 && (*typed == '"' || *typed == '\'') && typed[length - 1] == *typed) {
        typed++;
        length -= 2;
    }
    const char *home = getenv("HOME");
    int tilde = home && strncmp(typed, "~/", 2) == 0;
    if (snprintf(path, PATH_MAX, "%s%.*s", tilde ? home : "", length - tilde, typed + tilde) >=
        PATH_MAX)
        path[0] = '\0';
    return path;
}

/* The permissions of the file being replaced, or else those of any new file. */
static mode_t mode_for(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0)
        return status.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static int write_out(int descriptor, const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(descriptor, text, left);
        if (written < 0 && errno != EINTR)
            return errno;
        if (written > 0) {
            text += written;
            left -= (size_t)written;
        }
    }
    return fsync(descriptor) == 0 ? 0 : errno;
}

int replace_file(const char *path, const char *text) {
    /* Save through a link rather than over it, and respect a file made read-only. */
    char target[PATH_MAX];
    if (realpath(path, target)) {
        path = target;
        if (access(path, W_OK) != 0)
            return errno;
    }
    const char *slash = strrchr(path, '/');
    char temporary[PATH_MAX];
    if (snprintf(temporary, sizeof temporary, "%.*s.ttt-XXXXXX",
                 slash ? (int)(slash + 1 - path) : 0, path) >= (int)sizeof temporary)
        return ENAMETOOLONG;
    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return errno;
    fchmod(descriptor, mode_for(path)); /* some file systems have no modes, and that is no harm */
    int failure = write_out(descriptor, text);
    if (close(descriptor) != 0 && !failure)
        failure = errno;
    if (!failure && rename(temporary, path) != 0)
        failure = errno;
    if (failure)
        unlink(temporary);
    return failure;
}

void remove_temporaries(const char *folder) {
    enum { LONGEST_SAVE = 60 }; /* seconds: a younger file may be part of a save in progress */
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    struct stat status;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (fnmatch(".ttt-??????", entry->d_name, 0) == 0 &&
            fstatat(dirfd(entries), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            status.st_mtime < time(NULL) - LONGEST_SAVE)
            unlinkat(dirfd(entries), entry->d_name, 0);
    closedir(entries);
}

int lock_path(const char *path) {
    for (;;) {
        int lock = open(path, O_RDONLY | O_NONBLOCK);
        struct stat held;
        struct stat named;
        if (lock < 0 || flock(lock, LOCK_EX) != 0 || fstat(lock, &held) != 0 ||
            stat(path, &named) != 0 || held.st_ino == named.st_ino)
            return lock;
        close(lock); /* the last holder has put a new file in its place */
    }
}

void unlock_path(int lock) {
    if (lock >= 0)
        close(lock);
}
