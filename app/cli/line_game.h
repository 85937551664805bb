/* The game a line at a time, and what follows it at a terminal. */
#ifndef CLI_LINE_GAME_H
#define CLI_LINE_GAME_H

#include "cli/options.h"
#include "store/store.h"

/* Plays until the player leaves, and returns an exit status. With `take_turns`, a person and the
 * computer take turns at starting. */
int run_line_game(const cli_options *options, ttt_session *session, game_store *store,
                  bool take_turns);

#endif
