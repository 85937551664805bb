#include "screen/form.h"

game_form form_of(const ttt_session *session) {
    const ttt_board *board = ttt_session_board(session);
    bool plays_o = ttt_session_player(session, TTT_X) != TTT_PLAYER_HUMAN &&
                   ttt_session_player(session, TTT_O) == TTT_PLAYER_HUMAN;
    return (game_form){.rows = ttt_board_rows(board),
                       .columns = ttt_board_columns(board),
                       .win = ttt_board_win(board),
                       .opponent = ttt_session_player(session, plays_o ? TTT_X : TTT_O),
                       .side = plays_o ? TTT_O : TTT_X};
}

/* A `win` of 0 asks for the usual one. */
static void try_board(game_form *form, int rows, int columns, int win) {
    ttt_board *board = ttt_board_new(rows, columns, win, NULL);
    if (!board)
        return;
    form->rows = rows;
    form->columns = columns;
    form->win = ttt_board_win(board);
    ttt_board_free(board);
}

void form_adjust(game_form *form, int step) {
    int opponent = (int)form->opponent + step;
    switch (form->field) {
    case FIELD_ROWS: /* a square board stays square */
        try_board(form, form->rows + step, form->columns + (form->rows == form->columns) * step, 0);
        break;
    case FIELD_COLUMNS:
        try_board(form, form->rows, form->columns + step, 0);
        break;
    case FIELD_WIN:
        try_board(form, form->rows, form->columns, form->win + step);
        break;
    case FIELD_OPPONENT:
        if (opponent >= 0 && ttt_player_name((ttt_player)opponent))
            form->opponent = (ttt_player)opponent;
        break;
    default:
        form->side = (ttt_mark)-form->side;
    }
}

ttt_session *form_session(const game_form *form, const ttt_session *previous, ttt_error *error) {
    ttt_session *session = ttt_session_new(form->rows, form->columns, form->win, error);
    if (!session ||
        ttt_session_set_player(session, (ttt_mark)-form->side, form->opponent, error) != TTT_OK ||
        ttt_session_set_time(session, ttt_session_time(previous), error) != TTT_OK) {
        ttt_session_free(session);
        return NULL;
    }
    ttt_session_set_seed(session, ttt_session_seed(previous));
    ttt_session_restart(session);
    return session;
}
