/* What must be known of a source file to build a program from it. The file is skimmed for names,
 * and never parsed: what is wrong in it is left for the compiler to say. */
#ifndef GRADE_CLASS_SOURCE_H
#define GRADE_CLASS_SOURCE_H

#include "grade/class/list.h"

typedef enum { CLASS_NO_LANGUAGE, CLASS_JAVA, CLASS_C, CLASS_PYTHON } class_language; /* C++ is C */

enum { CLASS_NAME_SIZE = 256 };

typedef struct {
    const char *path;
    class_language language;
    int tokens;
    bool has_main;       /* in Python, all but tests have */
    class_list provides; /* the names by which other files use it: its types, module or file */
    class_list mentions; /* the names that it may be using so */
    char main_class[CLASS_NAME_SIZE];  /* Java: such as "game.Main" */
    char public_type[CLASS_NAME_SIZE]; /* Java: what the file must be called, or empty */
} class_source;

/* By the file's extension. A C header has none, since it is not compiled alone. */
class_language class_language_of(const char *path);

/* Skims the file at `path`, which must outlive the result. A file that its compiler would refuse
 * for its encoding, such as Java in Latin-1 or with a byte order mark, is rewritten as UTF-8. */
class_source class_source_read(const char *path);

/* Whether `user` names a type of `used`, imports it or includes it. */
bool class_source_uses(const class_source *user, const class_source *used);

void class_source_free(class_source *source);

#endif
