#include "solver/plain_search.h"

#include "base/error.h"
#include "rules/rule_set.h"

enum {
    MOST_KEYED_CELLS = 40, /* 3^40 is below 2^64 */
    NODES_A_POLL = 128,
    MOST_ENTRIES = 1 << 24,
};

static int count_free_cells(const ttt_board *board) {
    int count = 0;
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            count += board->cells[row][column] == TTT_EMPTY;
    return count;
}

int ttt_plain_plies_left(const ttt_board *board) {
    int most = ttt_rule_set_of(board)->most_moves;
    return most > 0 ? most - board->ply : count_free_cells(board);
}

/* The three bits of `which` mirror the rows, mirror the columns, and exchange the two. */
static ttt_cell image_of(const ttt_board *board, int which, int index) {
    int row = index / board->columns;
    int column = index % board->columns;
    row = which & 1 ? board->rows - 1 - row : row;
    column = which & 2 ? board->columns - 1 - column : column;
    return which & 4 ? (ttt_cell){column, row} : (ttt_cell){row, column};
}

/* Gives each free cell a place in the key, under each symmetry that leaves the root as it is. */
static void lay_out_keys(plain_search *search, const ttt_board *root) {
    for (int which = 0; which < (root->rows == root->columns ? 8 : 4); which++) {
        uint64_t value = 1;
        bool same = true;
        for (int index = 0; index < root->rows * root->columns; index++) {
            ttt_mark mark = root->cells[index / root->columns][index % root->columns];
            ttt_cell image = image_of(root, which, index);
            same &= root->cells[image.row][image.column] == mark;
            search->place_values[search->symmetries][ttt_cell_index(root, image)] = value;
            value *= mark == TTT_EMPTY ? 3 : 1;
        }
        search->symmetries += same;
    }
}

plain_search *ttt_plain_search_new(const ttt_board *root, ttt_budget *budget, ttt_error *error) {
    int free_cells = count_free_cells(root);
    size_t entries = 0;
    if (!ttt_rule_set_of(root)->needs_history && free_cells <= MOST_KEYED_CELLS) {
        entries = ttt_budget_entries(budget, budget->limits.memory, sizeof(plain_entry));
        while (entries > MOST_ENTRIES || (uint64_t)entries > UINT64_C(8) << free_cells)
            entries /= 2;
    }
    plain_search *search = ttt_allocate(1, sizeof *search + entries * sizeof(plain_entry), error);
    if (!search)
        return NULL;
    search->budget = budget;
    search->entries = entries;
    if (entries > 0)
        lay_out_keys(search, root);
    return search;
}

void ttt_plain_play(const plain_search *search, const plain_position *position, ttt_cell move,
                    plain_position *next) {
    *next = *position;
    uint64_t digit = ttt_board_turn(&next->board) == TTT_X ? 1 : 2;
    for (int i = 0; i < search->symmetries; i++)
        next->images[i] += digit * search->place_values[i][ttt_cell_index(&next->board, move)];
    ttt_board_play(&next->board, move, NULL);
}

/* The position's entry, made blank if another had its place; NULL if there is no table. */
static plain_entry *entry_for(plain_search *search, const plain_position *position) {
    if (search->entries == 0)
        return NULL;
    uint64_t key = position->images[0];
    for (int i = 1; i < search->symmetries; i++)
        key = position->images[i] < key ? position->images[i] : key;
    plain_entry *entry =
        &search->table[(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (search->entries - 1)];
    if (entry->key != key)
        *entry = (plain_entry){.key = key};
    return entry;
}

/* The player needs one move that wins, or if it is the other's turn, every move to. */
static bool wins_by_moves(plain_search *search, const plain_position *position, ttt_mark player,
                          int plies) {
    const ttt_board *board = &position->board;
    bool moving = ttt_board_turn(board) == player;
    for (int index = 0; index < board->rows * board->columns; index++) {
        ttt_cell move = {index / board->columns, index % board->columns};
        if (board->cells[move.row][move.column] != TTT_EMPTY ||
            ttt_board_can_play(board, move, NULL) != TTT_OK)
            continue;
        plain_position next;
        ttt_plain_play(search, position, move, &next);
        if (ttt_plain_wins(search, &next, player, plies - 1) == moving || ttt_plain_gave_up(search))
            return moving;
    }
    return !moving;
}

bool ttt_plain_wins(plain_search *search, const plain_position *position, ttt_mark player,
                    int plies) {
    if (++search->budget->nodes % NODES_A_POLL == 0)
        ttt_budget_poll(search->budget);
    if (position->board.status != TTT_NOT_FINISHED || plies <= 0)
        return plies >= 0 && (char)position->board.status == ttt_mark_char(player);
    int side = player == TTT_O;
    plain_entry *entry = entry_for(search, position);
    if (entry && entry->safe[side] >= plies)
        return false;
    if (entry && entry->wins[side] != 0 && entry->wins[side] <= plies)
        return true;
    bool wins = wins_by_moves(search, position, player, plies);
    if (entry && !ttt_plain_gave_up(search)) {
        entry = entry_for(search, position);
        *(wins ? &entry->wins[side] : &entry->safe[side]) = (uint8_t)plies;
    }
    return wins;
}
