/* The plain solver's one question: can a player force a win within so many plies? */
#ifndef TTT_SOLVER_PLAIN_SEARCH_H
#define TTT_SOLVER_PLAIN_SEARCH_H

#include "base/budget.h"
#include "rules/board.h"

enum { PLAIN_SYMMETRIES = 8 };

/* A position below the root. */
typedef struct {
    ttt_board board;
    /* The marks added since the root, as a number in base 3, under each symmetry of the root. The
     * least of them is the key. It is no hash, so two different games never share one. */
    uint64_t images[PLAIN_SYMMETRIES];
} plain_position;

/* What is proved of each player, X and then O. */
typedef struct {
    uint64_t key;
    uint8_t safe[2]; /* it cannot win within this many plies */
    uint8_t wins[2]; /* it wins within this many, unless that is 0 */
} plain_entry;

typedef struct {
    ttt_budget *budget;
    uint64_t last_node; /* the search gives up when the budget has counted this many */
    int symmetries;
    uint64_t place_values[PLAIN_SYMMETRIES][TTT_MAX_CELLS];
    size_t entries; /* of the transposition table; 0 if positions have no keys */
    plain_entry table[];
} plain_search;

/* A search from `root`, to free(). */
plain_search *ttt_plain_search_new(const ttt_board *root, ttt_budget *budget, ttt_error *error);

/* How many plies the game can last at most. */
int ttt_plain_plies_left(const ttt_board *board);

/* The move must be legal. */
void ttt_plain_play(const plain_search *search, const plain_position *position, ttt_cell move,
                    plain_position *next);

/* The answer means nothing if the search has given up. */
bool ttt_plain_wins(plain_search *search, const plain_position *position, ttt_mark player,
                    int plies);

static inline bool ttt_plain_gave_up(const plain_search *search) {
    return search->budget->spent || search->budget->nodes >= search->last_node;
}

#endif
