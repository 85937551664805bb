#include "screen/state.h"

static void forget_advice(screen_state *state) {
    state->advice = (screen_advice){.value_rounds_left = VALUE_ROUNDS};
}

static void centre_cursor(screen_state *state) {
    const ttt_board *board = ttt_session_board(state->session);
    state->cursor = (ttt_cell){ttt_board_rows(board) / 2, ttt_board_columns(board) / 2};
}

void state_start(screen_state *state, ttt_session *session, ttt_numbering numbering,
                 game_store *store) {
    *state = (screen_state){.session = session, .numbering = numbering, .store = store};
    forget_advice(state);
    centre_cursor(state);
}

void state_end(screen_state *state) {
    ttt_review_free(state->review);
    ttt_solver_free(state->solver);
    ttt_session_free(state->own_session);
}

int state_move_count(const screen_state *state) {
    return ttt_game_move_count(ttt_session_game(state->session));
}

int state_moves_shown(const screen_state *state) {
    return state->review ? state->step + 1 : state_move_count(state);
}

const ttt_review_move *state_reviewed(const screen_state *state) {
    return state->review ? ttt_review_at(state->review, state->step) : NULL;
}

const ttt_board *state_board(const screen_state *state) {
    const ttt_review_move *next =
        state->review ? ttt_review_at(state->review, state->step + 1) : NULL;
    return next ? next->board : ttt_session_board(state->session);
}

const ttt_board *state_advised_board(const screen_state *state) {
    return state->review ? state_reviewed(state)->board : ttt_session_board(state->session);
}

bool state_is_over(const screen_state *state) {
    return ttt_board_status(ttt_session_board(state->session)) != TTT_NOT_FINISHED;
}

bool state_person_to_move(const screen_state *state) {
    return !state_is_over(state) && !ttt_session_computer_to_move(state->session);
}

int state_people(const screen_state *state) {
    return (ttt_session_player(state->session, TTT_X) == TTT_PLAYER_HUMAN) +
           (ttt_session_player(state->session, TTT_O) == TTT_PLAYER_HUMAN);
}

bool state_values_shown(const screen_state *state) {
    return state->show_values && (state->review || state_person_to_move(state) || state->paused);
}

screen_task state_task(const screen_state *state) {
    if (state->quit)
        return TASK_NONE;
    if (ttt_session_computer_to_move(state->session) && !state->paused)
        return TASK_MOVE;
    if (state->review_wanted)
        return TASK_REVIEW;
    if (state->advice.hint_wanted)
        return TASK_HINT;
    if (state_values_shown(state) && state->advice.value_rounds_left > 0)
        return TASK_VALUES;
    return TASK_NONE;
}

screen_score state_score(const screen_state *state) {
    ttt_status status = ttt_board_status(ttt_session_board(state->session));
    screen_score score = state->earlier_games;
    score.x += status == TTT_X_WINS;
    score.o += status == TTT_O_WINS;
    score.ties += status == TTT_TIE;
    return score;
}

void state_show_step(screen_state *state, int step) {
    if (!ttt_review_at(state->review, step))
        return;
    state->step = step;
    forget_advice(state);
}

void state_close_review(screen_state *state) {
    ttt_review_free(state->review);
    state->review = NULL;
    state->review_wanted = false;
    forget_advice(state);
}

static void game_changed(screen_state *state) {
    state_close_review(state);
    state->paused = false;
    state->unsaved = store_update(state->store, state->session, &state->save_error) != TTT_OK;
}

/* Two computers would play the move again at once, so they wait. */
static void stepped_by_hand(screen_state *state) {
    game_changed(state);
    state->paused = state_people(state) == 0 && !state_is_over(state);
}

void state_play(screen_state *state, ttt_cell cell) {
    /* Reading the cell's name back gets any refusal worded in the player's numbering. */
    const ttt_board *board = ttt_session_board(state->session);
    char name[TTT_CELL_TEXT_SIZE];
    ttt_cell_write(board, cell, state->numbering, name, sizeof name);
    if (ttt_move_read(board, name, state->numbering, &cell, &state->notice) == TTT_OK &&
        ttt_session_play(state->session, cell, &state->notice) == TTT_OK)
        game_changed(state);
}

void state_undo(screen_state *state) {
    if (ttt_session_undo(state->session))
        stepped_by_hand(state);
}

void state_redo(screen_state *state) {
    if (ttt_session_redo(state->session))
        stepped_by_hand(state);
}

/* A person gets to make the move again. The computer would only repeat it, so its move stays,
 * for the person to answer, unless it ended the game. */
void state_play_on(screen_state *state) {
    ttt_mark mover = state_reviewed(state)->player;
    bool stays = ttt_session_player(state->session, mover) != TTT_PLAYER_HUMAN;
    int moves = state->step + stays;
    ttt_session_rewind(state->session, moves < state_move_count(state) ? moves : moves - 2);
    stepped_by_hand(state);
}

void state_rematch(screen_state *state) {
    state->earlier_games = state_score(state);
    store_begin_game(state->store);
    ttt_session_restart(state->session);
    centre_cursor(state);
    game_changed(state);
}

static bool same_contest(const ttt_session *one, const ttt_session *other) {
    game_form a = form_of(one);
    game_form b = form_of(other);
    return a.rows == b.rows && a.columns == b.columns && a.win == b.win &&
           ttt_session_player(one, TTT_X) == ttt_session_player(other, TTT_X) &&
           ttt_session_player(one, TTT_O) == ttt_session_player(other, TTT_O);
}

void state_new_game(screen_state *state) {
    state->dialog = DIALOG_NONE;
    ttt_session *session = form_session(&state->form, state->session, &state->notice);
    if (!session)
        return;
    state->earlier_games =
        same_contest(session, state->session) ? state_score(state) : (screen_score){0};
    store_begin_game(state->store);
    ttt_session_free(state->own_session);
    state->session = state->own_session = session;
    centre_cursor(state);
    game_changed(state);
}
