/* A memo is the table in which a search remembers the positions that it has seen. */
#ifndef TTT_THREATS_MEMO_H
#define TTT_THREATS_MEMO_H

#include <ttt/base.h>

/* How a position's true score relates to the one in its entry. */
typedef enum {
    BOUND_NONE,
    BOUND_AT_LEAST,
    BOUND_AT_MOST,
    BOUND_EXACT = BOUND_AT_LEAST | BOUND_AT_MOST
} score_bound;

typedef struct {
    uint64_t key;
    int16_t score;
    int16_t depth;
    int16_t cell; /* the best move, or NO_CELL */
    uint8_t bound;
} memo_entry;

typedef struct {
    memo_entry *entries; /* to free() */
    size_t mask;
} ttt_memo;

/* A table in at most `memory` bytes, which must be room for two entries, and no larger than a
 * search can fill in `seconds`. */
ttt_code ttt_memo_init(ttt_memo *memo, size_t memory, double seconds, ttt_error *error);

/* The entry of a position, or NULL. It holds until the next store. */
const memo_entry *ttt_memo_find(const ttt_memo *memo, uint64_t key);

/* Starts to fetch what a find will soon need. */
static inline void memo_prefetch(const ttt_memo *memo, uint64_t key) {
    __builtin_prefetch(&memo->entries[key & memo->mask]);
}

void ttt_memo_store(ttt_memo *memo, memo_entry entry);

#endif
