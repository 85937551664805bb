#include "common/rematch.h"

int count_people(const ttt_session *session) {
    return (ttt_session_player(session, TTT_X) == TTT_PLAYER_HUMAN) +
           (ttt_session_player(session, TTT_O) == TTT_PLAYER_HUMAN);
}

bool start_rematch(ttt_session *session, bool take_turns) {
    ttt_session_restart(session);
    if (!take_turns || count_people(session) != 1)
        return false;
    ttt_player x = ttt_session_player(session, TTT_X);
    ttt_session_set_player(session, TTT_X, ttt_session_player(session, TTT_O), NULL);
    ttt_session_set_player(session, TTT_O, x, NULL);
    return true;
}

int moves_to_keep(const ttt_session *session, const ttt_review *review, int index) {
    if (ttt_session_player(session, ttt_review_at(review, index)->player) != TTT_PLAYER_HUMAN)
        index += ttt_review_at(review, index + 1) ? 1 : -1; /* a last move has no answer */
    const ttt_review_move *move = ttt_review_at(review, index);
    int turning_point = ttt_review_turning_point(review);
    bool too_late =
        move && move->verdict == TTT_VERDICT_LOST && turning_point >= 0 && turning_point < index;
    return too_late ? turning_point : index;
}
