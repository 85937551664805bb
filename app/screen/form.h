/* The choices for a new game. */
#ifndef SCREEN_FORM_H
#define SCREEN_FORM_H

#include <ttt/ttt.h>

typedef enum {
    FIELD_ROWS,
    FIELD_COLUMNS,
    FIELD_WIN,
    FIELD_OPPONENT,
    FIELD_SIDE,
    FIELD_COUNT
} form_field;

typedef struct {
    int rows, columns, win;
    ttt_player opponent;
    ttt_mark side; /* the person's */
    form_field field;
} game_form;

/* The choices that describe a session. */
game_form form_of(const ttt_session *session);

/* Steps the current field up (1) or down (-1), unless the library would refuse the result. */
void form_adjust(game_form *form, int step);

/* A session with these choices, which takes its time and its next seed from `previous`. */
ttt_session *form_session(const game_form *form, const ttt_session *previous, ttt_error *error);

#endif
