/* Steers games against a computer towards the endings that have not been seen yet. */
#ifndef GRADE_COVERAGE_H
#define GRADE_COVERAGE_H

#include "grade/play/plan.h"

typedef enum {
    GRADE_PERSON_WINS,
    GRADE_COMPUTER_WINS,
    GRADE_LAST_CELL_WINS,
    GRADE_NOBODY_WINS,
    GRADE_ENDINGS
} grade_ending;

enum { GRADE_SMALL_BOARD = 9 }; /* cells: beyond it, too few games come near a full board */
enum { GRADE_SMALL_LINES = 8 };

/* Zero at first. A win on the last cell counts for no line, since it may have made two. */
typedef struct {
    bool seen[GRADE_ENDINGS][GRADE_MAX_LINES];
    int counts[GRADE_ENDINGS]; /* of different lines, or else 0 or 1 */
    int games[GRADE_ENDINGS];
    int with_nothing_new; /* games, since the last that covered more */

    /* On a small board, wins by their line and by the first line that is still empty. A search
     * for a winner that takes three empty cells for a line stops there. */
    bool beside_empty[GRADE_SMALL_LINES][GRADE_SMALL_LINES];

    /* The last one or two free cells of a game that went on, as bits. A test for a full board
     * that overlooks cells shows only when just those are free. */
    bool left[1 << GRADE_SMALL_BOARD];
    int left_count;
} grade_coverage;

/* How a finished game has ended. */
grade_ending grade_ending_of(const ttt_board *board, ttt_mark person);

/* Notes a game's ending, if it has one, and the cells left before it. */
void grade_cover(grade_coverage *coverage, const grade_planner *planner, const ttt_game *game,
                 ttt_mark person);

bool grade_covers_all(const grade_coverage *coverage, const grade_planner *planner);

/* The move after which random games most often end in a new way. The game is left as it was. */
ttt_cell grade_aim(const grade_coverage *coverage, grade_planner *planner, ttt_game *game);

#endif
