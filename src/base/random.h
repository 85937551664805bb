/* The random generator, SplitMix64. It uses 64-bit integers alone, so a seed gives the same
 * numbers on every platform. */
#ifndef TTT_BASE_RANDOM_H
#define TTT_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} ttt_random;

/* The generator for one ply of a game. Each ply has its own, so that undoing, saving and loading
 * do not change what the computer does next. */
ttt_random ttt_random_for(uint64_t seed, int ply);

uint64_t ttt_random_next(ttt_random *random);

/* A number from 0 to `limit` - 1. */
int ttt_random_below(ttt_random *random, int limit);

#endif
