/* The last games, kept in $XDG_STATE_HOME/ttt for --resume and review. */
#ifndef STORE_KEPT_H
#define STORE_KEPT_H

#include <limits.h>

#include <ttt/ttt.h>

typedef enum { KEPT_UNFINISHED, KEPT_FINISHED } kept_game;

/* Whether such a game has been kept. If so, `path` names the file of the latest. */
bool find_kept(kept_game which, char path[PATH_MAX]);

/* How a game was being played, which is no part of the game itself. */
typedef struct {
    char numbering[16]; /* its name, or empty if none was asked for */
    bool full_screen;
} kept_manner;

/* Reads a small file as read_small_file does, but leaves the manner out of `text`. */
kept_manner read_kept(const char *path, char text[TTT_TEXT_SIZE]);

/* Keeps the session's game as the latest of its kind. `own` is its text as it was last kept or
 * loaded, or empty: the unfinished game with that text is dropped, and `own` is brought up to date.
 */
ttt_code keep_game(const ttt_session *session, const kept_manner *manner, char own[TTT_TEXT_SIZE],
                   ttt_error *error);

#endif
