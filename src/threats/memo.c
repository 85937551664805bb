/* Entries come in pairs: a key may be in either, and a new one replaces the shallower. */
#include "threats/memo.h"

#include "base/error.h"

/* A larger table would cost more in page faults than it saved. */
static const double entries_a_second = 1e6;

ttt_code ttt_memo_init(ttt_memo *memo, size_t memory, double seconds, ttt_error *error) {
    size_t count = 2;
    while (count <= memory / sizeof(memo_entry) / 2 &&
           (double)count * 2 < seconds * entries_a_second)
        count *= 2;
    memo->mask = count - 2;
    memo->entries = ttt_allocate(count, sizeof(memo_entry), error);
    return memo->entries != NULL ? TTT_OK : TTT_ERROR_MEMORY;
}

const memo_entry *ttt_memo_find(const ttt_memo *memo, uint64_t key) {
    const memo_entry *pair = &memo->entries[key & memo->mask];
    const memo_entry *entry = &pair[pair[0].key != key];
    return entry->key == key && entry->bound != BOUND_NONE ? entry : NULL;
}

void ttt_memo_store(ttt_memo *memo, memo_entry entry) {
    memo_entry *pair = &memo->entries[entry.key & memo->mask];
    bool second =
        pair[0].key != entry.key && (pair[1].key == entry.key || pair[1].depth < pair[0].depth);
    pair[second] = entry;
}
