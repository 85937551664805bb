/* The usual ways of typing a move. */
#ifndef GRADE_FORMATS_H
#define GRADE_FORMATS_H

#include "grade/play/format.h"
#include "grade/play/settings.h"

enum { GRADE_MAX_FORMATS = 64 };

typedef struct {
    grade_format formats[GRADE_MAX_FORMATS];
    int count;
    int common; /* the first so many are what most programs take */
} grade_formats;

/* Those that suit the board and the user's options, in the order in which to try them. */
void grade_list_formats(const grade_settings *settings, grade_formats *list);

#endif
