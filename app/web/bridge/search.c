/* The questions that take a search. The page stops one by ending its Worker. */
#include "bridge.h"

/* A second, and no more memory than a phone can spare. */
static const ttt_limits advice_limits = {.seconds = 1, .memory = (size_t)64 << 20};

/* A review of a long game shares this many seconds among its moves. */
static const double review_seconds = 8;

/* Makes the computer's move. */
void EXPORT(web_reply)(ttt_session *session) {
    ttt_choice choice;
    ttt_error error;
    ttt_limits limits = {.memory = advice_limits.memory};
    if (ttt_session_think(session, &limits, &choice, &error) != TTT_OK ||
        ttt_session_play(session, choice.cell, &error) != TTT_OK)
        print_error(&error);
}

/* Answers with a Hint. */
void EXPORT(web_hint)(const ttt_session *session) {
    const ttt_board *board = ttt_session_board(session);
    ttt_hint hint;
    ttt_error error;
    if (ttt_coach_hint(board, TTT_PLAYER_BEST, ttt_session_seed(session), PAGE_NUMBERING,
                       &advice_limits, &hint, &error) != TTT_OK) {
        print_error(&error);
        return;
    }
    printf("{\"cell\":");
    print_cell(board, hint.choice.cell);
    printf(",\"text\":");
    print_string(hint.text);
    puts("}");
}

static void print_value(ttt_value value, ttt_mark mover) {
    if (value.result == TTT_RESULT_UNKNOWN) {
        printf("null");
        return;
    }
    const char *outcome = "tie";
    if (value.result != TTT_RESULT_TIE)
        outcome = (value.result == TTT_RESULT_X) == (mover == TTT_X) ? "win" : "loss";
    printf("{\"outcome\":\"%s\",\"plies\":%d}", outcome, value.plies);
}

/* Answers with a Value, or null, for each cell. */
void EXPORT(web_values)(const ttt_session *session) {
    const ttt_board *board = ttt_session_board(session);
    ttt_value values[TTT_MAX_CELLS];
    ttt_solution solution;
    ttt_error error;
    ttt_solver *solver = ttt_solver_new(&error);
    bool solved = solver && ttt_solver_solve(solver, board, TTT_SOLVE_PLIES, &advice_limits,
                                             &solution, values, &error) == TTT_OK;
    ttt_solver_free(solver);
    if (!solved) {
        print_error(&error);
        return;
    }
    putchar('[');
    for (int cell = 0; cell < ttt_board_rows(board) * ttt_board_columns(board); cell++) {
        print_separator(cell);
        print_value(values[cell], ttt_board_turn(board));
    }
    puts("]");
}

static void print_review_move(const ttt_review_move *move, const ttt_board *after) {
    printf("{\"player\":\"%c\",\"verdict\":\"%s\",\"wins\":%s,\"better\":",
           ttt_mark_char(move->player), ttt_verdict_name(move->verdict),
           boolean(move->after == (move->player == TTT_X ? TTT_RESULT_X : TTT_RESULT_O)));
    print_cells(move->board, move->better, move->better_count);
    printf(",\"text\":");
    print_string(move->text);
    printf(",\"position\":{");
    print_position(after);
    printf("}}");
}

/* Answers with a Review. */
void EXPORT(web_review)(const ttt_session *session) {
    const ttt_game *game = ttt_session_game(session);
    int count = ttt_game_move_count(game);
    ttt_limits limits = advice_limits;
    if (count * limits.seconds > review_seconds)
        limits.seconds = review_seconds / count;

    ttt_error error;
    ttt_review *review = ttt_review_new(game, PAGE_NUMBERING, &limits, &error);
    if (!review) {
        print_error(&error);
        return;
    }
    printf("{\"turningPoint\":%d,\"summary\":", ttt_review_turning_point(review));
    print_string(ttt_review_summary(review));
    printf(",\"moves\":[");
    for (int index = 0; index < count; index++) {
        print_separator(index);
        const ttt_review_move *next = ttt_review_at(review, index + 1);
        print_review_move(ttt_review_at(review, index), next ? next->board : ttt_game_board(game));
    }
    puts("]}");
    ttt_review_free(review);
}
