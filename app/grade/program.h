/* One run of the graded program, on a pseudo-terminal: type a line, then collect what it prints
 * until it wants the next. Its input is never closed, and nothing is typed ahead. */
#ifndef GRADE_PROGRAM_H
#define GRADE_PROGRAM_H

#include <stdbool.h>
#include <sys/types.h>

enum { GRADE_REPLY_LIMIT = 128 * 1024 }; /* bytes in answer to one line */

typedef enum {
    GRADE_WAITING,   /* for a line of input */
    GRADE_ENDED,     /* with the wait status `status` */
    GRADE_HUNG,      /* one answer used up most of the run's time */
    GRADE_SLOW,      /* the run's time went on many answers */
    GRADE_FLOODED,   /* an answer passed GRADE_REPLY_LIMIT */
    GRADE_CANNOT_RUN /* for the errno `status` */
} grade_state;

typedef struct {
    grade_state state;
    int status;
    bool busy;                         /* computing rather than asleep, when last seen */
    char reply[GRADE_REPLY_LIMIT + 1]; /* the last answer, as printed: it may hold null bytes */
    size_t length;

    pid_t keeper;
    int master, slave, news;
    dev_t terminal;
    double timeout, spent, processor_seconds;
} grade_program;

/* Starts the program and collects its opening words. On Linux, `timeout` counts the seconds that
 * it computes or sleeps, and not those that it waits for a processor. Stop it in any state. */
void grade_program_start(grade_program *program, char *const *command, double timeout);

/* Types a line and Enter to a program that is waiting, and collects the answer. */
void grade_program_type(grade_program *program, const char *line);

void grade_program_stop(grade_program *program);

#endif
