#include "grade/refusal.h"

#include <stdlib.h>

#include "grade/dialogue.h"
#include "grade/judge.h"
#include "grade/prompt.h"

const char *grade_offence_topic(grade_offence offence) {
    static const char TAKEN[] = "A move to a taken cell is refused, and the same player is asked "
                                "again.";
    static const char OFF[] =
        "A move off the board is refused, and the same player is asked again.";
    return offence < GRADE_ABOVE ? TAKEN : OFF;
}

const char *grade_offence_name(const grade_grader *grader, grade_offence offence) {
    static const char *const NAMES[GRADE_OFFENCES] = {"on the other player's cell",
                                                      "on the player's own cell",
                                                      "on a taken cell, twice running,",
                                                      "above the board",
                                                      "below the board",
                                                      "left of the board",
                                                      "right of the board"};
    if (offence >= GRADE_ABOVE && grade_format_numbers_cells(&grader->format))
        return offence == GRADE_ABOVE ? "before the first cell" : "past the last cell";
    return NAMES[offence];
}

/* It differs from `next` in one part alone, so that the program may ask for only that again. */
static ttt_cell off_board(const grade_grader *grader, grade_offence offence, ttt_cell next,
                          int distance) {
    if (offence == GRADE_ABOVE || offence == GRADE_BELOW)
        next.row = offence == GRADE_ABOVE ? -distance : grader->rows - 1 + distance;
    else
        next.column = offence == GRADE_LEFT ? -distance : grader->columns - 1 + distance;
    return next;
}

bool grade_offence_applies(const grade_grader *grader, grade_offence offence) {
    char move[GRADE_MOVE_SIZE];
    if (offence < GRADE_ABOVE)
        return true;
    if (offence >= GRADE_LEFT && grade_format_numbers_cells(&grader->format))
        return false;
    return grade_format_move(&grader->format, grader->board,
                             off_board(grader, offence, (ttt_cell){0, 0}, 1), ' ', move);
}

int grade_retries(const grade_grader *grader, grade_offence offence) {
    bool in_parts = offence >= GRADE_ABOVE && grade_format_lines(&grader->format) > 1;
    return in_parts ? GRADE_ASKS_PART_AFTERWARDS + 1 : 1;
}

/* The line, from 0, in which a bad move differs from a good one, and the number that it has there.
 */
static int differing_part(const grade_grader *grader, ttt_cell bad, ttt_cell good, long *number) {
    char first[GRADE_MOVE_SIZE];
    char second[GRADE_MOVE_SIZE];
    grade_format_move(&grader->format, grader->board, bad, '\n', first);
    grade_format_move(&grader->format, grader->board, good, '\n', second);
    int part = 0;
    int start = 0;
    for (int i = 0; first[i] && first[i] == second[i]; i++) {
        part += first[i] == '\n';
        start = first[i] >= '0' && first[i] <= '9' ? start : i + 1;
    }
    *number = strtol(first + start, NULL, 10);
    return part;
}

/* The first cell of the player's, or of the other's; or the nearest off the board that is not the
 * program's own way to quit. */
static ttt_cell choose(const grade_grader *grader, grade_offence offence, ttt_cell next) {
    int plies = ttt_game_move_count(grader->game);
    if (offence < GRADE_ABOVE)
        return ttt_game_move(grader->game, (plies + (offence != GRADE_OWN_CELL)) % 2);
    ttt_cell bad = off_board(grader, offence, next, 1);
    for (int distance = 2; distance <= 4; distance++) {
        long number = 0;
        differing_part(grader, bad, next, &number);
        if (!grade_reserves(grader->banner, (int)number))
            break;
        bad = off_board(grader, offence, next, distance);
    }
    return bad;
}

bool grade_offend(grade_grader *grader, grade_offence offence, grade_retry retry, ttt_cell next) {
    ttt_cell bad = choose(grader, offence, next);
    long number = 0;
    int part = differing_part(grader, bad, next, &number);
    for (int times = offence == GRADE_TWICE ? 2 : 1; times > 0; times--) {
        grade_note_move(grader, bad, offence < GRADE_ABOVE ? " (taken)" : " (off the board)");
        grade_type_move(grader, bad, 0, retry == GRADE_ASKS_PART_AT_ONCE ? part : GRADE_LAST_LINE);
        if (!grade_check_status(grader))
            return false;
        if (!grade_check_board(grader))
            return grade_fail(grader, "the move is refused, and the board stays as above",
                              "printed a board that has changed");
    }
    return grade_type_move(grader, next, retry == GRADE_ASKS_WHOLE_AGAIN ? 0 : part,
                           retry == GRADE_ASKS_PART_AFTERWARDS ? part : GRADE_LAST_LINE) ||
           grade_check_status(grader);
}
