/* Whole files, in and out. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include <limits.h>

#include <ttt/ttt.h>

/* Describes a failed read or write, escaping its text, and returns TTT_ERROR_IO. */
ttt_code file_error(ttt_error *error, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Opens a file to read, or gives stdin for "-"; NULL on failure. */
FILE *open_input(const char *path, ttt_error *error);
void close_input(FILE *file);

/* ttt_session_load, from a file or "-". */
ttt_code load_file(ttt_session *session, const char *path, ttt_numbering numbering,
                   ttt_note_fn *note, void *context, ttt_error *error);

/* The text of a regular file no longer than a saved game; for any other, empty text. */
void read_small_file(const char *path, char text[TTT_TEXT_SIZE]);

/* A file name typed at a prompt, where no shell helps: without its quotes, and with ~/ expanded.
 * The result lives in `path`, and is empty if it does not fit. */
const char *typed_path(const char *typed, char path[PATH_MAX]);

/* Writes `text` beside `path` and renames it into place, so that whatever happens, the file holds
 * all of the old text or all of the new. Returns 0, or an errno value. */
int replace_file(const char *path, const char *text);

/* Removes what replace_file left in a folder when its program was killed. */
void remove_temporaries(const char *folder);

/* Waits until no other ttt holds this file or folder, and holds it until unlock_path. What cannot
 * be locked, such as a file that is not there, is simply not held. */
int lock_path(const char *path);
void unlock_path(int lock);

#endif
