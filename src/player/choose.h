/* Choosing a move, for the coach. */
#ifndef TTT_PLAYER_CHOOSE_H
#define TTT_PLAYER_CHOOSE_H

#include <ttt/player.h>
#include <ttt/solver.h>

/* ttt_choose_move, also giving the board's value if that was proved on the way. */
ttt_code ttt_choose_with_value(const ttt_board *board, ttt_player level, uint64_t seed,
                               const ttt_limits *limits, ttt_choice *choice, ttt_value *value,
                               ttt_error *error);

#endif
