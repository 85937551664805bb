#include <ttt/player.h>

#include "text/names.h"

static const char *const names[] = {
    [TTT_PLAYER_HUMAN] = "human",   [TTT_PLAYER_RANDOM] = "random", [TTT_PLAYER_EASY] = "easy",
    [TTT_PLAYER_MEDIUM] = "medium", [TTT_PLAYER_HARD] = "hard",     [TTT_PLAYER_BEST] = "best",
};

enum { PLAYERS = sizeof names / sizeof *names };

const char *ttt_player_name(ttt_player player) {
    return (unsigned)player < PLAYERS ? names[player] : NULL;
}

static const char *player_name(int value) {
    return ttt_player_name((ttt_player)value);
}

ttt_code ttt_player_find(const char *name, ttt_player *player, ttt_error *error) {
    int found = ttt_find_name(name, player_name, "level", TTT_PLAYER_RANDOM, error);
    if (found < 0)
        return TTT_ERROR_ARGUMENT;
    *player = (ttt_player)found;
    return TTT_OK;
}
