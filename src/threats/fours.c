#include "threats/fours.h"

typedef struct {
    ttt_field *field;
    int attacker;
    int first_ply;
    int effort;
    int cell; /* the first move of the win last found */
    /* If not NULL, gathers each cell where one more mark of the defender's could spoil the win:
     * those that the sequence uses, and those that would give him a four at any point of it. */
    cell_set *zone;
} four_chain;

/* The cells where the defender stops a fork at `cell`: the cell itself and, if it would make no
 * more than two winning cells, either of those. */
static cell_set stops_of_fork(const ttt_field *field, int side, int cell) {
    cell_set stops = {{0}};
    int count = 0;
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        int shape =
            state_shapes(field->states[cell], direction) >> (side * SHAPE_BITS) & SHAPE_MASK;
        if (shape < SHAPE_FOUR)
            continue;
        const board_line *line = field_line(field, cell, direction);
        uint32_t winning =
            ttt_shapes_winning_after(line, field->win, side, field->places[cell][direction].offset);
        for (; winning != 0; winning &= winning - 1, count++)
            cells_add(&stops, line->first + __builtin_ctz(winning) * line->step);
    }
    if (count > 2)
        stops = (cell_set){{0}};
    cells_add(&stops, cell);
    return stops;
}

/* Adds the cells that stop all of the attacker's forks at once, and the defender's fours. */
static void add_fork_defences(const ttt_field *field, int attacker, cell_set *defences) {
    cell_set forks = field->threats[attacker][THREAT_FORK];
    cell_set common = field->free;
    for (int fork = cells_take(&forks); fork != NO_CELL; fork = cells_take(&forks)) {
        cell_set stops = stops_of_fork(field, attacker, fork);
        cells_intersect(&common, &stops);
    }
    cells_unite(defences, &common);
    field_add_threats(field, !attacker, THREAT_FOUR, defences);
}

static int follow(four_chain *chain);

/* Plays a four and its block, and goes on from there. */
static int try_four(four_chain *chain, int cell) {
    ttt_field *field = chain->field;
    if (chain->effort <= 0 || field->ply + 2 > FIELD_MOST_PLIES)
        return 0;
    chain->effort--;
    ttt_field_play(field, cell);
    cell_set winning = field->threats[chain->attacker][THREAT_WIN];
    int rest = 1;
    if (field->threat_counts[chain->attacker][THREAT_WIN] == 1) {
        ttt_field_play(field, cells_first(&winning));
        rest = follow(chain);
        ttt_field_undo(field);
    }
    ttt_field_undo(field);
    if (rest == 0)
        return 0;
    if (chain->zone != NULL) {
        cells_add(chain->zone, cell);
        cells_unite(chain->zone, &winning);
        field_add_threats(field, !chain->attacker, THREAT_FOUR, chain->zone);
    }
    chain->cell = cell;
    return rest + 2;
}

static int try_all(four_chain *chain, threat_kind kind) {
    if (chain->field->threat_counts[chain->attacker][kind] == 0)
        return 0;
    cell_set fours = chain->field->threats[chain->attacker][kind];
    int plies = 0;
    for (int cell = cells_take(&fours); cell != NO_CELL && plies == 0; cell = cells_take(&fours))
        plies = try_four(chain, cell);
    return plies;
}

/* Tries the fours whose shapes the attacker's last move changed. */
static int try_improved(four_chain *chain) {
    const ttt_field *field = chain->field;
    int end = field->logged[field->ply - 1];
    int plies = 0;
    for (int index = field->logged[field->ply - 2]; index < end && plies == 0; index++) {
        int cell = field->changes[index].cell;
        if (field_threat(field, chain->attacker, cell) == THREAT_LIVELY_FOUR)
            plies = try_four(chain, cell);
    }
    return plies;
}

/* The attacker is to move and has no winning cell. */
static int follow(four_chain *chain) {
    const ttt_field *field = chain->field;
    int attacker = chain->attacker;
    int dangers = field->threat_counts[!attacker][THREAT_WIN];
    if (dangers > 0) {
        int block = cells_first(&field->threats[!attacker][THREAT_WIN]);
        bool keeps_forcing = field_threat(field, attacker, block) >= THREAT_FOUR;
        return dangers == 1 && keeps_forcing ? try_four(chain, block) : 0;
    }
    if (field->threat_counts[attacker][THREAT_FORK] > 0) {
        if (chain->zone != NULL)
            add_fork_defences(field, attacker, chain->zone);
        chain->cell = cells_first(&field->threats[attacker][THREAT_FORK]);
        return 3;
    }
    int plies = try_all(chain, THREAT_FOUR_THREE);
    if (plies > 0 || field->threat_counts[attacker][THREAT_LIVELY_FOUR] == 0)
        return plies;
    return field->ply == chain->first_ply ? try_all(chain, THREAT_LIVELY_FOUR)
                                          : try_improved(chain);
}

int ttt_fours_win(ttt_field *field, int effort, int *cell) {
    int mover = field->mover;
    if (field->threat_counts[mover][THREAT_WIN] > 0) {
        *cell = cells_first(&field->threats[mover][THREAT_WIN]);
        return 1;
    }
    four_chain chain = {
        .field = field, .attacker = mover, .first_ply = field->ply, .effort = effort};
    int plies = follow(&chain);
    if (plies > 0)
        *cell = chain.cell;
    return plies;
}

int ttt_fours_threat(ttt_field *field, int effort, cell_set *defences) {
    if (field->ply == FIELD_MOST_PLIES)
        return 0;
    *defences = (cell_set){{0}};
    ttt_field_play(field, NO_CELL);
    four_chain chain = {.field = field,
                        .attacker = field->mover,
                        .first_ply = field->ply,
                        .effort = effort,
                        .zone = defences};
    int plies = follow(&chain);
    ttt_field_undo(field);
    return plies > 0 ? plies + 1 : 0;
}
