#include "grade/play/bad_move.h"

#include <stdlib.h>

#include "grade/play/judge.h"
#include "grade/read/prompt.h"

const char *grade_bad_move_name(const grade_format *format, grade_bad_move bad) {
    static const char *const NAMES[] = {"on the other player's cell",
                                        "on the player's own cell",
                                        "on a taken cell, twice running,",
                                        "above the board",
                                        "below the board",
                                        "left of the board",
                                        "right of the board",
                                        "in letters"};
    if ((bad == GRADE_ABOVE || bad == GRADE_BELOW) && grade_format_numbers_cells(format))
        return bad == GRADE_ABOVE ? "before the first cell" : "past the last cell";
    return NAMES[bad];
}

/* It differs from `next` in one part alone, so that the program may ask for only that again. */
static ttt_cell off_board(const ttt_board *board, grade_bad_move bad, ttt_cell next, int distance) {
    if (bad == GRADE_ABOVE || bad == GRADE_BELOW)
        next.row = bad == GRADE_ABOVE ? -distance : ttt_board_rows(board) - 1 + distance;
    else
        next.column = bad == GRADE_LEFT ? -distance : ttt_board_columns(board) - 1 + distance;
    return next;
}

bool grade_bad_move_applies(const grade_dialogue *dialogue, grade_bad_move bad) {
    const grade_format *format = &dialogue->profile->format;
    char move[GRADE_MOVE_SIZE];
    if (grade_is_on_taken_cell(bad) || bad == GRADE_LETTERS_FOR_NUMBERS)
        return true;
    if (bad >= GRADE_LEFT && grade_format_numbers_cells(format))
        return false;
    return grade_format_move(format, dialogue->board,
                             off_board(dialogue->board, bad, (ttt_cell){0, 0}, 1), ' ', move);
}

bool grade_choose_retry(const grade_dialogue *dialogue, grade_bad_move bad, int attempt,
                        grade_retry *retry) {
    bool in_parts =
        !grade_is_on_taken_cell(bad) && grade_format_lines(&dialogue->profile->format) > 1;
    grade_retry last = dialogue->profile->retry;
    if (!in_parts && last != GRADE_ASKS_AFTER_ENTER)
        last = GRADE_ASKS_WHOLE_AGAIN;
    *retry = (grade_retry)(((int)last + attempt) % GRADE_RETRIES);
    if (*retry == GRADE_ASKS_AFTER_ENTER)
        return attempt == 0 || dialogue->may_pause;
    return *retry == GRADE_ASKS_WHOLE_AGAIN || in_parts;
}

/* The line, from 0, in which a bad move differs from a good one, and the number that it has there.
 */
static int differing_part(const grade_dialogue *dialogue, ttt_cell bad, ttt_cell good,
                          long *number) {
    char first[GRADE_MOVE_SIZE];
    char second[GRADE_MOVE_SIZE];
    grade_format_move(&dialogue->profile->format, dialogue->board, bad, '\n', first);
    grade_format_move(&dialogue->profile->format, dialogue->board, good, '\n', second);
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
static ttt_cell choose(const grade_dialogue *dialogue, grade_bad_move bad, ttt_cell next) {
    int plies = ttt_game_move_count(dialogue->game);
    if (grade_is_on_taken_cell(bad))
        return ttt_game_move(dialogue->game, (plies + (bad != GRADE_OWN_CELL)) % 2);
    ttt_cell cell = off_board(dialogue->board, bad, next, 1);
    for (int distance = 2; distance <= 4; distance++) {
        long number = 0;
        differing_part(dialogue, cell, next, &number);
        if (!grade_reserves(dialogue->banner, (int)number))
            break;
        cell = off_board(dialogue->board, bad, next, distance);
    }
    return cell;
}

/* Returns the line in which it goes wrong. */
static int type_bad_move(grade_dialogue *dialogue, grade_bad_move bad, grade_retry retry,
                         ttt_cell next) {
    char text[GRADE_MOVE_SIZE];
    int part = 0;
    if (bad == GRADE_LETTERS_FOR_NUMBERS) {
        grade_format_fill(&dialogue->profile->format, 'z', text);
        grade_append(&dialogue->moves, "%sthe letter z for each number",
                     dialogue->moves.length ? ", " : "");
    } else {
        ttt_cell cell = choose(dialogue, bad, next);
        long number = 0;
        part = differing_part(dialogue, cell, next, &number);
        grade_format_move(&dialogue->profile->format, dialogue->board, cell, '\n', text);
        grade_note_move(dialogue, cell,
                        grade_is_on_taken_cell(bad) ? " (taken)" : " (off the board)");
    }
    grade_type(dialogue, text, 0, retry == GRADE_ASKS_PART_AT_ONCE ? part : GRADE_LAST_LINE);
    return part;
}

static uint32_t prompt_wording(const grade_dialogue *dialogue) {
    return grade_last_sentence(dialogue->reply, &dialogue->vocabulary).wording;
}

/* A program that loses the turn must not get it back by refusing an empty line too. So Enter is
 * pressed only where the usual prompt has not come. */
bool grade_try_bad_move(grade_dialogue *dialogue, grade_bad_move bad, grade_retry retry,
                        ttt_cell next) {
    uint32_t usual = prompt_wording(dialogue);
    int part = 0;
    for (int times = bad == GRADE_TWICE ? 2 : 1; times > 0; times--) {
        part = type_bad_move(dialogue, bad, retry, next);
        bool unusual = grade_is_waiting(dialogue) && prompt_wording(dialogue) != usual;
        dialogue->may_pause |= unusual;
        if (!grade_check_status(dialogue))
            return false;
        if (!grade_check_board(dialogue))
            return grade_fail(dialogue, GRADE_WRONG_BOARD,
                              "the move is refused, and the board stays as above",
                              "printed a board that has changed");
        if (unusual && retry == GRADE_ASKS_AFTER_ENTER && grade_type(dialogue, "\n", 0, 0) &&
            prompt_wording(dialogue) != usual)
            return grade_fail(dialogue, GRADE_BREAKDOWN, "the same player is asked again", NULL);
    }
    bool in_part = retry == GRADE_ASKS_PART_AT_ONCE || retry == GRADE_ASKS_PART_AFTERWARDS;
    return grade_type_move(dialogue, next, in_part ? part : 0,
                           retry == GRADE_ASKS_PART_AFTERWARDS ? part : GRADE_LAST_LINE) ||
           grade_check_status(dialogue);
}
