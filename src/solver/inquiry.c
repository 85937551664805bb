#include "solver/inquiry.h"

/* Until a win is known, deepening is a side bet and gets this fraction of the effort. */
enum { SIDE_BET = 4 };

static bool is_exact(ttt_bounds bounds) {
    return bounds.wins == bounds.safe + 1;
}

static bool is_tie(const ttt_inquiry *inquiry) {
    return inquiry->bounds[TTT_MOVER].safe == TTT_FOREVER &&
           inquiry->bounds[TTT_WAITER].safe == TTT_FOREVER;
}

/* TTT_PLAYERS if no win is proved. */
static ttt_player_index winner(const ttt_inquiry *inquiry) {
    if (inquiry->bounds[TTT_MOVER].wins)
        return TTT_MOVER;
    return inquiry->bounds[TTT_WAITER].wins ? TTT_WAITER : TTT_PLAYERS;
}

bool ttt_inquiry_is_done(const ttt_inquiry *inquiry, ttt_goal goal) {
    if (winner(inquiry) == TTT_PLAYERS)
        return is_tie(inquiry);
    return goal == TTT_SOLVE_RESULT || is_exact(inquiry->bounds[winner(inquiry)]);
}

/* Asks one question and notes the answer; false if there was none. */
static bool ask(ttt_inquiry *inquiry, ttt_arena *arena, ttt_question question, ttt_budget *budget) {
    ttt_bits move = 0;
    question.after_move = inquiry->after_move;
    question.move = inquiry->move;
    ttt_outcome outcome =
        ttt_arena_ask(arena, &question, budget, inquiry->after_move ? NULL : &move).outcome;
    if (outcome == TTT_ATTACKER_WINS) {
        inquiry->bounds[question.attacker].wins = question.moves;
        if (question.attacker == TTT_MOVER)
            inquiry->winning = move;
    } else if (outcome == TTT_DEFENDER_HOLDS) {
        inquiry->bounds[question.attacker].safe = question.moves;
        if (question.attacker == TTT_WAITER)
            inquiry->holding = move;
    }
    return outcome != TTT_UNDECIDED;
}

/* Asks about one move more each time, until the attacker wins or the effort is spent. */
static void deepen(ttt_inquiry *inquiry, ttt_arena *arena, ttt_player_index attacker,
                   uint64_t effort, ttt_budget *budget) {
    const ttt_bounds *bounds = &inquiry->bounds[attacker];
    int most_moves = (ttt_count(arena->free) + 1) / 2;
    uint64_t last_node = budget->nodes + effort;
    while (!is_exact(*bounds) && bounds->safe < most_moves && budget->nodes < last_node) {
        ttt_question question = {
            .attacker = attacker, .moves = bounds->safe + 1, .effort = last_node - budget->nodes};
        if (!ask(inquiry, arena, question, budget))
            return;
    }
}

static bool is_open(const ttt_inquiry *inquiry, ttt_player_index player) {
    return winner(inquiry) == TTT_PLAYERS && inquiry->bounds[player].safe != TTT_FOREVER;
}

void ttt_inquiry_advance(ttt_inquiry *inquiry, ttt_arena *arena, ttt_goal goal, uint64_t effort,
                         ttt_budget *budget) {
    for (ttt_player_index player = TTT_MOVER; player < TTT_PLAYERS; player++) {
        ttt_question ever = {.attacker = player, .moves = TTT_FOREVER, .effort = effort};
        if (is_open(inquiry, player) && !ask(inquiry, arena, ever, budget))
            deepen(inquiry, arena, player, effort / SIDE_BET, budget);
    }
    if (winner(inquiry) != TTT_PLAYERS && goal == TTT_SOLVE_PLIES)
        deepen(inquiry, arena, winner(inquiry), effort, budget);
}

/* A number of the mover's moves after its first, as counted from the board. */
static int counting_the_first(int moves) {
    return moves == TTT_FOREVER ? moves : moves + 1;
}

void ttt_inquiry_share(ttt_inquiry *board, ttt_inquiry *move) {
    ttt_bounds *mover = &board->bounds[TTT_MOVER];
    ttt_bounds *mover_after = &move->bounds[TTT_MOVER];
    ttt_bounds *waiter = &board->bounds[TTT_WAITER];
    ttt_bounds *waiter_after = &move->bounds[TTT_WAITER];

    /* No move is better than the board. */
    if (mover->safe > counting_the_first(mover_after->safe))
        mover_after->safe = mover->safe == TTT_FOREVER ? TTT_FOREVER : mover->safe - 1;
    if (waiter->wins && (!waiter_after->wins || waiter->wins < waiter_after->wins))
        waiter_after->wins = waiter->wins;

    /* The board is no worse than any move. */
    if (mover_after->wins &&
        (!mover->wins || counting_the_first(mover_after->wins) < mover->wins)) {
        mover->wins = counting_the_first(mover_after->wins);
        board->winning = move->move;
    }
    if (waiter_after->safe > waiter->safe) {
        waiter->safe = waiter_after->safe;
        board->holding = move->move;
    }
}

ttt_value ttt_inquiry_value(const ttt_inquiry *inquiry, ttt_mark turn) {
    ttt_player_index player = winner(inquiry);
    if (player == TTT_PLAYERS)
        return (ttt_value){is_tie(inquiry) ? TTT_RESULT_TIE : TTT_RESULT_UNKNOWN, -1};
    ttt_bounds bounds = inquiry->bounds[player];
    int plies = 2 * bounds.wins;
    if (player == TTT_MOVER)
        plies += inquiry->after_move ? 1 : -1;
    return (ttt_value){ttt_win_for(player == TTT_MOVER ? turn : ttt_opponent(turn)),
                       is_exact(bounds) ? plies : -1};
}
