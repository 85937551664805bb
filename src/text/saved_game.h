/* The saved game, "ttt-game 1" or 2. It is read strictly, so that a game with rules from a later
 * release is refused rather than played by the wrong ones. */
#ifndef TTT_TEXT_SAVED_GAME_H
#define TTT_TEXT_SAVED_GAME_H

#include "text/record.h"

enum { TTT_MAX_MILLISECONDS = 1000000000 };

bool ttt_is_saved_game(ttt_source source);

/* Fills in a record that has room for the moves. */
ttt_code ttt_saved_game_read(ttt_source source, ttt_record *record, ttt_error *error);

size_t ttt_saved_game_write(const ttt_game *game, const ttt_settings *settings, char *text,
                            size_t size);

#endif
