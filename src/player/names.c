#include <ttt/player.h>

#include "base/error.h"
#include "base/writer.h"
#include "text/words.h"

static const char *const names[] = {
    [TTT_PLAYER_HUMAN] = "human",   [TTT_PLAYER_RANDOM] = "random", [TTT_PLAYER_EASY] = "easy",
    [TTT_PLAYER_MEDIUM] = "medium", [TTT_PLAYER_HARD] = "hard",     [TTT_PLAYER_BEST] = "best",
};

enum { PLAYERS = sizeof names / sizeof *names };

const char *ttt_player_name(ttt_player player) {
    return (unsigned)player < PLAYERS ? names[player] : NULL;
}

ttt_code ttt_player_find(const char *name, ttt_player *player, ttt_error *error) {
    for (int i = 0; i < PLAYERS; i++) {
        if (ttt_span_is(ttt_span_of(name), names[i])) {
            *player = (ttt_player)i;
            return TTT_OK;
        }
    }
    char levels[128];
    ttt_writer list = ttt_writer_on(levels, sizeof levels);
    for (int i = TTT_PLAYER_RANDOM; i < PLAYERS; i++)
        ttt_write(&list, "%s%s", list.length ? ", " : "", names[i]);
    return ttt_fail(error, TTT_ERROR_ARGUMENT, "no level is called \"%s\"; the levels are %s",
                    ttt_span_quote(ttt_span_of(name)).text, levels);
}
