/* The attacker tries fours and open threes, ever more of them in a row. The defender tries every
 * move that is not shown to lose at once to a sequence of fours, so a win is a proof.
 *
 * Both functions of the search return the plies to the attacker's win, or 0 if they found none. */
#include "solver/vct.h"

#include <stdlib.h>

#include "base/error.h"
#include "patterns/vcf.h"

enum {
    VCF_EFFORT = 24,
    NODES_A_POLL = 64,
    /* The depth of a failure that more depth would not mend. */
    ANY_DEPTH = MAX_PLY,
    LEAST_MEMORY = sizeof(ttt_pattern_board) + 1024,
};

/* A position in which a search of that depth found no win. */
typedef struct {
    uint64_t key;
    int depth;
} failure;

typedef struct {
    ttt_pattern_board *pos;
    failure *failures; /* a transposition table, by the low bits of the key */
    size_t mask;
    ttt_budget *budget;
    uint64_t cuts; /* how often the search has stopped for want of depth */
} threat_search;

static int attack(threat_search *search, int depth, int *cell);

static int attack_after(threat_search *search, int reply, int depth) {
    int cell = NO_CELL;
    ttt_pattern_board_play(search->pos, reply);
    int plies = attack(search, depth, &cell);
    ttt_pattern_board_undo(search->pos);
    return plies > 0 ? plies + 1 : 0;
}

static int defend(threat_search *search, int depth) {
    ttt_pattern_board *pos = search->pos;
    int attacker = !pos->mover;
    int cell = NO_CELL;
    if (pos->attack_counts[attacker][ATTACK_WIN] > 1)
        return 2;
    if (pos->attack_counts[attacker][ATTACK_WIN] == 1)
        return attack_after(search, cells_first(&pos->attacks[attacker][ATTACK_WIN]), depth);
    cell_set defences;
    int longest = ttt_vcf_defences(pos, VCF_EFFORT, &defences);
    if (longest == 0 || ttt_vcf_win(pos, VCF_EFFORT, &cell) > 0)
        return 0;
    for (cell = cells_take(&defences); cell != NO_CELL; cell = cells_take(&defences)) {
        int plies = attack_after(search, cell, depth);
        if (plies == 0)
            return 0;
        longest = plies > longest ? plies : longest;
    }
    return longest;
}

static int try_moves(threat_search *search, cell_set moves, int depth, int *cell) {
    for (int move = cells_take(&moves); move != NO_CELL; move = cells_take(&moves)) {
        ttt_pattern_board_play(search->pos, move);
        int plies = defend(search, depth);
        ttt_pattern_board_undo(search->pos);
        if (plies > 0) {
            *cell = move;
            return plies + 1;
        }
    }
    return 0;
}

static int try_threats(threat_search *search, int depth, int *cell) {
    const ttt_pattern_board *pos = search->pos;
    int attacker = pos->mover;
    int dangers = pos->attack_counts[!attacker][ATTACK_WIN];
    if (dangers > 0) {
        cell_set block = pos->attacks[!attacker][ATTACK_WIN];
        return dangers == 1 ? try_moves(search, block, depth, cell) : 0;
    }
    int plies = 0;
    for (int kind = ATTACK_FOUR_THREE; kind > ATTACK_NONE && plies == 0; kind--)
        if (depth > 0)
            plies = try_moves(search, pos->attacks[attacker][kind], depth - 1, cell);
        else if (pos->attack_counts[attacker][kind] > 0)
            search->cuts++;
    return plies;
}

/* The attacker may make `depth` more threats before a last sequence of fours. */
static int attack(threat_search *search, int depth, int *cell) {
    ttt_pattern_board *pos = search->pos;
    ttt_budget *budget = search->budget;
    if (budget->spent || (++budget->nodes % NODES_A_POLL == 0 && ttt_budget_poll(budget)))
        return 0;
    failure *known = &search->failures[pos->key & search->mask];
    if (known->key == pos->key && known->depth >= depth) {
        search->cuts += known->depth != ANY_DEPTH;
        return 0;
    }
    uint64_t cuts = search->cuts;
    int plies = ttt_vcf_win(pos, VCF_EFFORT, cell);
    if (plies == 0 && pos->ply + 2 <= MAX_PLY)
        plies = try_threats(search, depth, cell);
    /* Only failures are remembered, so two positions with one key can never make a false proof. */
    if (plies == 0)
        *known = (failure){pos->key, search->cuts == cuts ? ANY_DEPTH : depth};
    return plies;
}

static void deepen(threat_search *search, ttt_forced_win *win) {
    for (int depth = 0; depth < ANY_DEPTH; depth++) {
        int cell = NO_CELL;
        search->cuts = 0;
        int plies = attack(search, depth, &cell);
        if (plies > 0)
            *win = (ttt_forced_win){true, pos_cell(search->pos, cell), plies};
        if (plies > 0 || search->cuts == 0 || ttt_budget_poll(search->budget))
            return;
    }
}

ttt_code ttt_vct_find_win(const ttt_board *board, ttt_budget *budget, ttt_forced_win *win,
                          ttt_error *error) {
    *win = (ttt_forced_win){.found = false};
    if (budget->limits.memory < LEAST_MEMORY)
        return TTT_OK;
    size_t spare = budget->limits.memory - sizeof(ttt_pattern_board);
    threat_search search = {.pos = ttt_pattern_board_new(board, spare / 4, error),
                            .budget = budget};
    if (search.pos == NULL)
        return TTT_ERROR_MEMORY;
    size_t count = ttt_budget_entries(budget, spare - spare / 4, sizeof(failure));
    search.failures = ttt_allocate(count, sizeof(failure), error);
    search.mask = count - 1;
    ttt_code code = search.failures ? TTT_OK : TTT_ERROR_MEMORY;
    if (code == TTT_OK)
        deepen(&search, win);
    free(search.failures);
    free(search.pos);
    return code;
}
