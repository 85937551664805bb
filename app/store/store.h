/* Where a game in play is saved: the --save file, files named at the prompt, and the last games. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <ttt/ttt.h>

typedef struct game_store game_store;

/* `file` is rewritten by every update, unless it is NULL. With `keep`, so are the last games. */
game_store *store_new(const char *file, bool keep, ttt_error *error);
void store_free(game_store *store);

/* Notes that the session was loaded from `file`, so it may be saved over it. */
ttt_code store_loaded(game_store *store, const ttt_session *session, const char *file,
                      ttt_error *error);

/* Fails if saving to `file` would overwrite anything but this game. */
ttt_code store_check(const game_store *store, const char *file, ttt_error *error);

/* Saves to one file, as store_check allows. */
ttt_code store_save(game_store *store, const ttt_session *session, const char *file,
                    ttt_error *error);

/* Call this after every change to the game. */
ttt_code store_update(game_store *store, const ttt_session *session, ttt_error *error);

/* Call this before another game replaces the current one. Updates then leave the old game in its
 * files until the new one has a move, not counting the computer's opening against a person. */
void store_begin_game(game_store *store);

/* Whether any save has failed, which makes the exit status 1. */
bool store_has_failed(const game_store *store);

#endif
