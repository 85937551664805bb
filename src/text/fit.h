/* Whether a move file is for this board and numbering. Played on the wrong ones, it would give a
 * wrong game that looks right. */
#ifndef TTT_TEXT_FIT_H
#define TTT_TEXT_FIT_H

#include "text/record.h"

/* Reads a move file into a record that has its board, its numbering and room for the moves. It is
 * refused if it fits only other numberings, which are named, or if no move in it can be played. */
ttt_code ttt_fit_move_file(ttt_source source, ttt_record *record, ttt_error *error);

#endif
