/* Cutting a board that is drawn, or typed with / between its rows, into rows. */
#ifndef TTT_TEXT_GRID_PICTURE_H
#define TTT_TEXT_GRID_PICTURE_H

#include "text/grid/readings.h"

typedef struct {
    ttt_span text;
    bool wide;     /* it had characters two columns wide */
    bool labelled; /* read it only as having labels at its edges, or else as having none */
} ttt_picture;

/* Offers the readings for each way of telling rows from rules. */
void ttt_read_picture(ttt_picture picture, ttt_readings *readings);

#endif
