/* The last games, kept in $XDG_STATE_HOME/ttt for --resume and review. */
#ifndef STORE_KEPT_H
#define STORE_KEPT_H

#include <limits.h>

#include <ttt/ttt.h>

typedef enum { KEPT_UNFINISHED, KEPT_FINISHED } kept_game;

/* Whether such a game has been kept. If so, `path` names its file. */
bool find_kept(kept_game which, char path[PATH_MAX]);

/* What the game in play knows of the kept files. All zero is a game that was never kept. */
typedef struct {
    char own[TTT_TEXT_SIZE];       /* its text, as it was last kept or loaded */
    char displaced[TTT_TEXT_SIZE]; /* the unfinished game whose place it took */
} kept_history;

/* Keeps the session's game. Once that is finished, the game that it displaced is again the last
 * unfinished one. */
ttt_code keep_game(const ttt_session *session, kept_history *history, ttt_error *error);

#endif
