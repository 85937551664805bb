#include "engine/limits.h"

#include <limits.h>
#include <stdlib.h>
#include <strings.h>

#include "common/clock.h"

enum {
    DEFAULT_TURN = 1000,     /* milliseconds */
    MOVES_TO_SAVE_FOR = 15,  /* a move gets this fraction of the match time that is left */
    PROCESS_MEMORY = 6 << 20 /* what the program needs besides its search */
};

engine_limits engine_default_limits(void) {
    return (engine_limits){
        .timeout_turn = DEFAULT_TURN, .timeout_match = -1, .time_left = LLONG_MAX};
}

void engine_start_clock(engine_limits *limits) {
    limits->time_left = LLONG_MAX;
}

void engine_take_info(engine_limits *limits, const char *key, const char *value) {
    const struct {
        const char *name;
        long long *value;
    } keys[] = {{"timeout_turn", &limits->timeout_turn},
                {"timeout_match", &limits->timeout_match},
                {"time_left", &limits->time_left},
                {"max_memory", &limits->max_memory},
                {"rule", &limits->rule}};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        if (strcasecmp(key, keys[i].name) != 0)
            continue;
        char *end = NULL;
        long long number = strtoll(value, &end, 10);
        if (end == value || *end != '\0' || (number < 0 && keys[i].value != &limits->time_left))
            limits->unreadable = keys[i].name;
        else
            *keys[i].value = number > 0 ? number : 0;
    }
}

static long long time_left(const engine_limits *limits) {
    if (limits->timeout_match == 0)
        return LLONG_MAX;
    bool not_started = limits->timeout_match > 0 && limits->timeout_match < limits->time_left;
    return not_started ? limits->timeout_match : limits->time_left;
}

/* Leaves a margin for setting up, for the pipes and for a busy machine. */
static double seconds_to_think(const engine_limits *limits) {
    long long allowed = limits->timeout_turn;
    if (time_left(limits) / MOVES_TO_SAVE_FOR < allowed)
        allowed = time_left(limits) / MOVES_TO_SAVE_FOR;
    double seconds = (double)allowed / 1000;
    double margin = 0.015 + seconds / 20;
    seconds -= margin < seconds / 2 ? margin : seconds / 2;
    return seconds > 0 ? seconds : 1e-9; /* since 0 would mean the default */
}

static size_t memory_to_think(const engine_limits *limits) {
    if (limits->max_memory == 0)
        return 0;
    if (limits->max_memory <= PROCESS_MEMORY)
        return 1;
    long long spare = limits->max_memory - PROCESS_MEMORY;
    return spare < INT_MAX ? (size_t)spare : INT_MAX;
}

ttt_code engine_think(engine_limits *limits, const ttt_board *board, uint64_t seed,
                      double most_seconds, ttt_cell *cell, ttt_error *error) {
    ttt_limits share = {.seconds = seconds_to_think(limits), .memory = memory_to_think(limits)};
    if (most_seconds > 0 && most_seconds < share.seconds)
        share.seconds = most_seconds;
    double start = clock_seconds();
    ttt_choice choice = {0};
    ttt_code code = ttt_choose_move(board, TTT_PLAYER_BEST, seed, &share, &choice, error);
    long long used = (long long)((clock_seconds() - start) * 1000) + 1;
    limits->time_left = used < time_left(limits) ? time_left(limits) - used : 0;
    *cell = choice.cell;
    return code;
}
