/* The level best, for ultimate. */
#ifndef TTT_PLAYER_ULTIMATE_H
#define TTT_PLAYER_ULTIMATE_H

#include "player/best.h"

ttt_best_fn ttt_ultimate_best_move;

#endif
