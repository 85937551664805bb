/* Finding a value by its name, in any list of names. */
#ifndef TTT_TEXT_NAMES_H
#define TTT_TEXT_NAMES_H

#include <ttt/base.h>

/* The name of each value from 0, and NULL past the last. */
typedef const char *ttt_name_fn(int value);

/* The value called `name`, in any case. If there is none: -1, and an error that says
 * "no KIND is called ..." and lists the names from the value `first_listed`. */
int ttt_find_name(const char *name, ttt_name_fn *name_of, const char *kind, int first_listed,
                  ttt_error *error);

#endif
