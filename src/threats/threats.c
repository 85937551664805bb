/* The attacker tries fours and open threes, ever more of them in a row. The defender tries every
 * move that is not shown to lose at once to a sequence of fours, so a win is a proof.
 *
 * Both functions of the search return the plies to the attacker's win, or 0 if they found none. */
#include "threats/threats.h"

#include <stdlib.h>

#include "threats/fours.h"
#include "threats/memo.h"

enum {
    FOURS_EFFORT = 24,
    NODES_A_POLL = 64,
    /* The depth of a failure that more depth would not mend. */
    ANY_DEPTH = FIELD_MOST_PLIES,
    LEAST_MEMORY = sizeof(ttt_field) + 1024,
};

typedef struct {
    ttt_field *field;
    ttt_memo memo;
    ttt_budget *budget;
    uint64_t cuts; /* how often the search has stopped for want of depth */
} threat_search;

static int attack(threat_search *search, int depth, int *cell);

static int attack_after(threat_search *search, int reply, int depth) {
    int cell = NO_CELL;
    ttt_field_play(search->field, reply);
    int plies = attack(search, depth, &cell);
    ttt_field_undo(search->field);
    return plies > 0 ? plies + 1 : 0;
}

static int defend(threat_search *search, int depth) {
    ttt_field *field = search->field;
    int attacker = !field->mover;
    int cell = NO_CELL;
    if (field->threat_counts[attacker][THREAT_WIN] > 1)
        return 2;
    if (field->threat_counts[attacker][THREAT_WIN] == 1)
        return attack_after(search, cells_first(&field->threats[attacker][THREAT_WIN]), depth);
    cell_set defences;
    int longest = ttt_fours_threat(field, FOURS_EFFORT, &defences);
    if (longest == 0 || ttt_fours_win(field, FOURS_EFFORT, &cell) > 0)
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
        ttt_field_play(search->field, move);
        int plies = defend(search, depth);
        ttt_field_undo(search->field);
        if (plies > 0) {
            *cell = move;
            return plies + 1;
        }
    }
    return 0;
}

static int try_threats(threat_search *search, int depth, int *cell) {
    const ttt_field *field = search->field;
    int attacker = field->mover;
    int dangers = field->threat_counts[!attacker][THREAT_WIN];
    if (dangers > 0) {
        cell_set block = field->threats[!attacker][THREAT_WIN];
        return dangers == 1 ? try_moves(search, block, depth, cell) : 0;
    }
    int plies = 0;
    for (int kind = THREAT_FOUR_THREE; kind > THREAT_NONE && plies == 0; kind--)
        if (depth > 0)
            plies = try_moves(search, field->threats[attacker][kind], depth - 1, cell);
        else if (field->threat_counts[attacker][kind] > 0)
            search->cuts++;
    return plies;
}

/* The attacker may make `depth` more threats before a last sequence of fours. */
static int attack(threat_search *search, int depth, int *cell) {
    ttt_field *field = search->field;
    ttt_budget *budget = search->budget;
    if (budget->spent || (++budget->nodes % NODES_A_POLL == 0 && ttt_budget_poll(budget)))
        return 0;
    const memo_entry *known = ttt_memo_find(&search->memo, field->key);
    if (known != NULL && known->depth >= depth) {
        search->cuts += known->depth != ANY_DEPTH;
        return 0;
    }
    uint64_t cuts = search->cuts;
    int plies = ttt_fours_win(field, FOURS_EFFORT, cell);
    if (plies == 0 && field->ply + 2 <= FIELD_MOST_PLIES)
        plies = try_threats(search, depth, cell);
    /* Only failures are remembered, so two positions with one key can never make a false proof. */
    if (plies == 0) {
        int16_t tried = (int16_t)(search->cuts == cuts ? ANY_DEPTH : depth);
        ttt_memo_store(&search->memo,
                       (memo_entry){.key = field->key, .depth = tried, .bound = BOUND_AT_MOST});
    }
    return plies;
}

static void deepen(threat_search *search, ttt_forced_win *win) {
    for (int depth = 0; depth < ANY_DEPTH; depth++) {
        int cell = NO_CELL;
        search->cuts = 0;
        int plies = attack(search, depth, &cell);
        if (plies > 0)
            *win = (ttt_forced_win){true, field_cell(search->field, cell), plies};
        if (plies > 0 || search->cuts == 0 || ttt_budget_poll(search->budget))
            return;
    }
}

ttt_code ttt_threats_find_win(const ttt_board *board, ttt_budget *budget, ttt_forced_win *win,
                              ttt_error *error) {
    *win = (ttt_forced_win){.found = false};
    if (budget->limits.memory < LEAST_MEMORY)
        return TTT_OK;
    size_t spare = budget->limits.memory - sizeof(ttt_field);
    threat_search search = {.field = ttt_field_new(board, spare / 4, error), .budget = budget};
    if (search.field == NULL)
        return TTT_ERROR_MEMORY;
    ttt_code code =
        ttt_memo_init(&search.memo, spare - spare / 4, ttt_budget_seconds_left(budget), error);
    if (code == TTT_OK)
        deepen(&search, win);
    free(search.memo.entries);
    free(search.field);
    return code;
}
