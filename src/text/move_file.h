/* The plain move file, read as people write it. */
#ifndef TTT_TEXT_MOVE_FILE_H
#define TTT_TEXT_MOVE_FILE_H

#include "text/record.h"

/* Fills in a record that has its board and room for the moves. They may be off that board. */
ttt_code ttt_move_file_read(ttt_source source, ttt_numbering numbering, ttt_record *record,
                            ttt_error *error);

#endif
