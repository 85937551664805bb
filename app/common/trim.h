/* Spaces round a line of input. */
#ifndef COMMON_TRIM_H
#define COMMON_TRIM_H

char *skip_spaces(char *text);

/* Cuts the spaces off the end of `text`, and returns it from past those at the start. */
char *trim(char *text);

#endif
