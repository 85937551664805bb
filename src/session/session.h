/* The session's insides, for the console. */
#ifndef TTT_SESSION_SESSION_H
#define TTT_SESSION_SESSION_H

#include <ttt/session.h>

#include "rules/game.h"
#include "text/record.h"

enum { TTT_DEFAULT_MILLISECONDS = 1000 };

struct ttt_session {
    ttt_game game;
    ttt_player players[2]; /* X, then O: the player of move n is players[n % 2] */
    uint64_t seed;
    bool knows_rules; /* the program has called ttt_session_set_rules */
    int milliseconds; /* the computer's time for a move */
};

/* The first half of a load: reads a file, and sets the session up for its game, with no moves
 * played yet. After success, play the record's moves and release it. */
ttt_code ttt_session_open(ttt_session *session, const char *bytes, size_t length,
                          ttt_numbering numbering, ttt_record *record, ttt_error *error);

#endif
