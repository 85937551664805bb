/* The clock, for measuring how long something takes. */
#ifndef COMMON_CLOCK_H
#define COMMON_CLOCK_H

/* Seconds since some fixed moment. */
double clock_seconds(void);

#endif
