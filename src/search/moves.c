#include "search/moves.h"

enum {
    KILLER_BONUS = 40,
    FIRST = -1, /* a gap that sorts before all others */
};

void ttt_moves_list(move_list *list, const evaluation_tracker *tracker,
                    const ttt_pattern_board *pos, const cell_set *cells, move_hints hints,
                    int margin) {
    ranked_move *moves = list->moves;
    int count = 0;
    int best = INT16_MIN;
    for (int word = 0; word < CELLS_WORDS; word++) {
        for (uint64_t bits = cells->words[word]; bits != 0; bits &= bits - 1) {
            int cell = word * 64 + __builtin_ctzll(bits);
            int policy = evaluation_policy(tracker, pos, cell);
            best = policy > best ? policy : best;
            policy += cell == hints.killer ? KILLER_BONUS : 0;
            moves[count++] = (ranked_move){(int16_t)cell, (int16_t)-policy};
        }
    }
    int likely = 0;
    for (int index = 0; index < count; index++) {
        ranked_move move = moves[index];
        int gap = best + move.gap > 0 ? best + move.gap : 0;
        move.gap = (int16_t)(move.cell == hints.remembered ? FIRST : gap);
        moves[index] = move;
        if (move.gap <= margin) {
            moves[index] = moves[likely];
            moves[likely++] = move;
        }
    }
    *list = (move_list){.moves = moves, .count = count, .likely = likely};
}

const ranked_move *ttt_moves_next(move_list *list, bool all) {
    int end = list->next >= list->likely && all ? list->count : list->likely;
    if (list->next >= end)
        return NULL;
    ranked_move *next = &list->moves[list->next++];
    ranked_move *best = next;
    for (ranked_move *move = next + 1; move < &list->moves[end]; move++)
        best = move->gap < best->gap ? move : best;
    ranked_move chosen = *best;
    *best = *next;
    *next = chosen;
    return next;
}
