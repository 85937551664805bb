/* Entries come in pairs: a key may be in either, and a new one replaces the shallower. */
#include "search/transposition.h"

#include "base/error.h"

ttt_code ttt_transposition_init(ttt_transposition_table *table, size_t memory,
                                const ttt_budget *budget, ttt_error *error) {
    size_t count = ttt_budget_entries(budget, memory, sizeof(transposition_entry));
    table->mask = count - 2;
    table->entries = ttt_allocate(count, sizeof(transposition_entry), error);
    return table->entries != NULL ? TTT_OK : TTT_ERROR_MEMORY;
}

const transposition_entry *ttt_transposition_find(const ttt_transposition_table *table,
                                                  uint64_t key) {
    const transposition_entry *pair = &table->entries[key & table->mask];
    const transposition_entry *entry = &pair[pair[0].key != key];
    return entry->key == key && entry->bound != BOUND_NONE ? entry : NULL;
}

void ttt_transposition_store(ttt_transposition_table *table, transposition_entry entry) {
    transposition_entry *pair = &table->entries[entry.key & table->mask];
    bool second =
        pair[0].key != entry.key && (pair[1].key == entry.key || pair[1].depth < pair[0].depth);
    pair[second] = entry;
}
