/* The files of a submission, apart from the clutter that editors and archivers leave in it. */
#ifndef GRADE_CLASS_FILES_H
#define GRADE_CLASS_FILES_H

#include <stddef.h>

#include "grade/class/list.h"

enum { CLASS_MAX_FILES = 2000, CLASS_MAX_MEGABYTES = 50 }; /* in one submission */

/* The last part of a path, and that part's ending from its last dot, or "". */
const char *class_file_name(const char *path);
const char *class_extension(const char *path);

/* Whether `word` is among the space-divided `words`, in any case. */
bool class_is_one_of(const char *word, const char *words);

/* Hidden files, __MACOSX, the results of an earlier build and the like. */
bool class_is_clutter(const char *name);

/* Copies a file, or what a folder holds, into the folder `to`, and adds each file's path from
 * there to `files`, in order. It leaves out clutter, and links, which could lead to another
 * student's work. Returns 0 or an errno value, which is EFBIG past the limits. */
int class_copy_files(const char *from, const char *to, class_list *files);

/* The bytes of a file and a null byte, to free(); NULL if it cannot be read. */
char *class_read_file(const char *path, size_t *length);

/* Returns 0 or an errno value. */
int class_write_file(const char *path, const char *bytes, size_t length);

#endif
