/* The transposition table, in which alpha-beta remembers the positions that it has seen, by their
 * Zobrist keys. */
#ifndef TTT_SEARCH_TRANSPOSITION_H
#define TTT_SEARCH_TRANSPOSITION_H

#include "base/budget.h"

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
} transposition_entry;

typedef struct {
    transposition_entry *entries; /* to free() */
    size_t mask;
} ttt_transposition_table;

/* A table in at most `memory` bytes, which must be room for two entries, and no larger than a
 * search can fill within `budget`. */
ttt_code ttt_transposition_init(ttt_transposition_table *table, size_t memory,
                                const ttt_budget *budget, ttt_error *error);

/* The entry of a position, or NULL. It holds until the next store. */
const transposition_entry *ttt_transposition_find(const ttt_transposition_table *table,
                                                  uint64_t key);

/* Starts to fetch what a find will soon need. */
static inline void transposition_prefetch(const ttt_transposition_table *table, uint64_t key) {
    __builtin_prefetch(&table->entries[key & table->mask]);
}

void ttt_transposition_store(ttt_transposition_table *table, transposition_entry entry);

#endif
