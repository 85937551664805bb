/* Playing on when a game is over: another game, or this one from an earlier move. */
#ifndef COMMON_REMATCH_H
#define COMMON_REMATCH_H

#include <ttt/ttt.h>

/* How many of the two players are people. */
int count_people(const ttt_session *session);

/* Starts the next game. With `take_turns`, a person and the computer change sides, so that the
 * other starts. Returns whether they did. */
bool start_rematch(ttt_session *session, bool take_turns);

/* How many moves stay on the board for a person to try again from the reviewed move at `index`.
 * Their own move is taken back. The computer would only repeat its move, so that stays, for them
 * to answer. A position that their turning point had already lost gives way to the one before it.
 */
int moves_to_keep(const ttt_session *session, const ttt_review *review, int index);

#endif
