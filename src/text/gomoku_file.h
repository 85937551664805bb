/* The game records of gomoku programs. Each carries its own size, and is played as five or more in
 * a row, with the first player as X. */
#ifndef TTT_TEXT_GOMOKU_FILE_H
#define TTT_TEXT_GOMOKU_FILE_H

#include "text/record.h"

/* The readers fill in a record that has room for the moves. */

/* Gomocup's .psq. */
bool ttt_is_psq(ttt_source source);
ttt_code ttt_psq_read(ttt_source source, ttt_record *record, ttt_error *error);

/* The Smart Game Format. */
bool ttt_is_sgf(ttt_source source);
ttt_code ttt_sgf_read(ttt_source source, ttt_record *record, ttt_error *error);

#endif
