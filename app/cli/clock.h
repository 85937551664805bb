/* The clock, for measuring how long something takes. */
#ifndef CLI_CLOCK_H
#define CLI_CLOCK_H

/* Seconds since some fixed moment. */
double clock_seconds(void);

#endif
