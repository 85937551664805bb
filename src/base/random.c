#include "base/random.h"

uint64_t ttt_random_next(ttt_random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

ttt_random ttt_random_for(uint64_t seed, int ply) {
    /* The seed is mixed first, or seed 1 at ply 2 would repeat seed 2 at ply 1. */
    ttt_random random = {seed};
    random.state = ttt_random_next(&random) + (uint64_t)ply;
    random.state = ttt_random_next(&random);
    return random;
}

int ttt_random_below(ttt_random *random, int limit) {
    /* The remainder's bias is below one part in 2^32. */
    return (int)(ttt_random_next(random) % (uint64_t)limit);
}
